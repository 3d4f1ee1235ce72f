// Squares from which a token can never finish, on a board where others can. A square that cannot be checked
// is left out.
import { ifCheckable, MOST_REPLAYED_MOVES, type Play } from "./blocked";
import type { Board } from "./board";
import { diceOf } from "./dice";
import { firstSquares } from "./game";
import { canBeSentHome, hasHouseRules } from "./house-rules";
import { Outcomes } from "./outcomes";
import { TokenStates } from "./states";

/** The check before a game or a study is kept to about a tenth of a second. */
const MOST_MOVES_AHEAD = 300_000;

/** Finds out which squares a lone token can still finish from, and caches the answers. */
export class DeadEnds {
  private readonly outcomes: Outcomes;
  private readonly states: TokenStates;
  private readonly canFinishFrom: Map<number, boolean> = new Map();
  private readonly deadSquares: Map<number, boolean> = new Map();

  constructor(
    private readonly board: Board,
    private readonly play: Play,
    budget: number = MOST_REPLAYED_MOVES,
  ) {
    this.outcomes = new Outcomes(board, 1, play.rules, play.die, budget);
    this.states = new TokenStates(board, play.rules, play.die);
  }

  /** Whether none of the tokens on these squares can finish, between two turns. */
  areStranded(squares: readonly number[]): boolean {
    if (!squares.every((square) => this.isDeadEnd(square))) return false;
    if (!canBeSentHome(this.play.rules, squares.length) || this.isDeadEnd(this.board.start)) return true;
    // A token that can still move may get another sent home, from where that one can finish.
    return ifCheckable(this.board, () => squares.every((square) => this.isImmobile(square))) ?? false;
  }

  /** The dead ends that a token can come to, as far as the budget lets them be found. */
  inReach(): number[] {
    const { board, states } = this;
    const { rules, players } = this.play;
    const open = firstSquares({ board, rules }, players).map((square) => states.atRest(square));
    const seen = new Set(open);
    const [dead, immobile] = [new Set<number>(), new Set<number>()];
    ifCheckable(board, () => {
      const isBlocked = !open.some((state) => this.canFinish(state));
      for (let state = open.pop(); state !== undefined; state = open.pop()) {
        const square = this.squareOf(state);
        if (square === board.finish) continue;
        const successors = this.nextStates(state);
        if (!this.canFinish(state)) {
          if (successors.every((next) => this.squareOf(next) === square) && this.isImmobile(square))
            immobile.add(square);
          else if (!isBlocked) dead.add(square);
        }
        for (const next of successors) {
          if (!seen.has(next)) open.push(next);
          seen.add(next);
        }
      }
    });
    // The squares where a token stops for good are more use to the reader than the dead ends that lead to them.
    return [...(immobile.size > 0 ? immobile : dead)].sort((a, b) => a - b);
  }

  /** Whether no token on the square can finish, free or held with any value. */
  private isDeadEnd(square: number): boolean {
    if (!this.deadSquares.has(square)) {
      const isDead = (): boolean => !this.statesOn(square).some((state) => this.canFinish(state));
      this.deadSquares.set(square, ifCheckable(this.board, isDead) ?? false);
    }
    return this.deadSquares.get(square) as boolean;
  }

  /** Whether no roll makes a token there land anywhere. */
  private isImmobile(square: number): boolean {
    let lands = false;
    this.outcomes.game.onLanding = () => (lands = true);
    for (const state of this.statesOn(square)) this.nextStates(state);
    this.outcomes.game.onLanding = undefined;
    return !lands;
  }

  /** Moves to miss only delay a token, so they are left out. */
  private statesOn(square: number): number[] {
    const values = this.board.kindAt(square)?.hold ? [0, ...diceOf(this.play.die).rolls] : [0];
    return values.map((value) => this.states.stateOf(this.states.keyOf({ square, value, misses: 0 })));
  }

  private squareOf(state: number): number {
    return this.states.squareOf(this.states.keyIn(state));
  }

  private nextStates(state: number): number[] {
    const successors: number[] = [];
    this.outcomes.each(
      0,
      (game) => this.states.arrange(game, state),
      (game) => successors.push(this.states.stateIn(game)),
    );
    return successors;
  }

  /**
   * Searches depth first, highest roll first. It caches yes for the path that it finds, or else no for all
   * that it saw.
   */
  private canFinish(origin: number): boolean {
    const cameFrom = new Map<number, number | undefined>([[origin, undefined]]);
    const open = [origin];
    for (let state = open.pop(); state !== undefined; state = open.pop()) {
      const known = this.squareOf(state) === this.board.finish || this.canFinishFrom.get(state);
      if (known) {
        for (let back: number | undefined = state; back !== undefined; back = cameFrom.get(back))
          this.canFinishFrom.set(back, true);
        return true;
      }
      for (const next of known === false ? [] : this.nextStates(state)) {
        if (cameFrom.has(next)) continue;
        cameFrom.set(next, state);
        open.push(next);
      }
    }
    for (const state of cameFrom.keys()) this.canFinishFrom.set(state, false);
    return false;
  }
}

/** The squares on which the dice and house rules can strand a token, if any are in use. */
export function strandingSquares(board: Board, play: Play): number[] {
  return hasHouseRules(play) ? new DeadEnds(board, play, MOST_MOVES_AHEAD).inReach() : [];
}
