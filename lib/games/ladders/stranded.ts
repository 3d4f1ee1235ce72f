// Squares from which a token can never finish, on a board where others can. An answer of "stranded" is certain.
import { canBeSentHome, ifCheckable, MOST_REPLAYED_MOVES, type Play } from "./blocked";
import type { Board } from "./board";
import { diceOf } from "./dice";
import { firstSquare } from "./game";
import { hasHouseRules } from "./house-rules";
import { Outcomes } from "./outcomes";
import { TokenStates } from "./states";

/** A look before a game or a study must not be felt: about a tenth of a second. */
const MOST_MOVES_AHEAD = 300_000;

/** Finds out where a lone token can still finish from, and remembers. */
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
    return ifCheckable(this.board, () => squares.every((square) => this.isStill(square))) ?? false;
  }

  /** The dead ends that a token can come to, as far as the budget lets them be found. */
  inReach(): number[] {
    const { board, states } = this;
    const { rules, players } = this.play;
    const open = Array.from({ length: players }, (_, player) =>
      states.atRest(firstSquare({ board, rules }, player)),
    );
    const seen = new Set(open);
    const [dead, still] = [new Set<number>(), new Set<number>()];
    ifCheckable(board, () => {
      const isBlocked = !open.some((state) => this.canFinish(state));
      for (let state = open.pop(); state !== undefined; state = open.pop()) {
        const square = this.squareOf(state);
        if (square === board.finish) continue;
        const ways = this.waysFrom(state);
        if (!this.canFinish(state)) {
          if (ways.every((way) => this.squareOf(way) === square) && this.isStill(square)) still.add(square);
          else if (!isBlocked) dead.add(square);
        }
        for (const way of ways) {
          if (!seen.has(way)) open.push(way);
          seen.add(way);
        }
      }
    });
    // Where a token comes to rest says more than the squares on its way there.
    return [...(still.size > 0 ? still : dead)].sort((a, b) => a - b);
  }

  /** Whatever value a token there is held with. */
  private isDeadEnd(square: number): boolean {
    if (!this.deadSquares.has(square)) {
      const isDead = (): boolean => !this.statesOn(square).some((state) => this.canFinish(state));
      this.deadSquares.set(square, ifCheckable(this.board, isDead) ?? false);
    }
    return this.deadSquares.get(square) as boolean;
  }

  /** Whether no roll makes a token there land anywhere. */
  private isStill(square: number): boolean {
    let lands = false;
    this.outcomes.game.onLanding = () => (lands = true);
    for (const state of this.statesOn(square)) this.waysFrom(state);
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

  private waysFrom(state: number): number[] {
    const ways: number[] = [];
    this.outcomes.each(
      0,
      (game) => this.states.arrange(game, state),
      (game) => ways.push(this.states.stateIn(game)),
    );
    return ways;
  }

  /** Depth first, by the highest roll. It settles every state on the way that it finds, or all that it saw. */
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
      for (const way of known === false ? [] : this.waysFrom(state)) {
        if (cameFrom.has(way)) continue;
        cameFrom.set(way, state);
        open.push(way);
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
