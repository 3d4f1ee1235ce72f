import { type Space, winKey } from "../../../markov/chain";
import type { Effort } from "../../../markov/effort";
import type { Board } from "../board";
import type { DieSpec } from "../dice";
import { Outcomes, TooManyOutcomes } from "../outcomes";
import type { Rules } from "../rules";
import { TokenStates } from "../states";
import { cannotSolve, EXACT_LIMITS, tooBig } from "./limits";

/** `Outcomes.each`, whose refusals point to the simulator. */
export function replay(outcomes: Outcomes, ...move: Parameters<Outcomes["each"]>): void {
  try {
    outcomes.each(...move);
  } catch (error) {
    throw error instanceof TooManyOutcomes ? cannotSolve(error.message) : error;
  }
  if (outcomes.work > EXACT_LIMITS.moves) throw tooBig("moves to replay", EXACT_LIMITS.moves);
}

function checkStates(states: number): void {
  if (states > EXACT_LIMITS.states) throw tooBig("states for one token", EXACT_LIMITS.states);
}

/** The keys that one token can come to have, whatever the other tokens do. */
export interface Reach {
  readonly keys: readonly number[];
  readonly hasFinish: boolean;
  /** The moves that were replayed to find them. */
  readonly moves: number;
}

/** A token with the board to itself, a move at a time. */
export class LoneToken {
  readonly states: TokenStates;
  readonly outcomes: Outcomes;

  constructor(
    readonly board: Board,
    readonly rules: Rules,
    readonly die: DieSpec,
  ) {
    this.states = new TokenStates(board, rules, die);
    this.outcomes = new Outcomes(board, 1, rules, die, 2 * EXACT_LIMITS.moves);
  }

  /** Whether a token with this key waits where another could be ahead of it. */
  isInLine(key: number): boolean {
    const { board, states } = this;
    return states.isHeld(key) && board.kindAt(states.squareOf(key))?.hold?.container !== "list";
  }

  step(state: number, onOutcome: (next: number, chance: number) => void): void {
    const { states } = this;
    replay(
      this.outcomes,
      0,
      (game) => states.arrange(game, state),
      (game, chance) => onOutcome(game.winner < 0 ? states.stateIn(game) : winKey(0), chance),
    );
  }

  /** The token's moves, from a square on which it begins. */
  from(square: number): Space {
    return {
      start: this.states.atRest(square),
      seats: 1,
      turnStartsBelow: Infinity,
      step: (state, onOutcome) => this.step(state, onOutcome),
      check: checkStates,
    };
  }

  /**
   * Other tokens can only delay this one or send it home, so they add no keys. A delay can end a streak of `again`
   * rolls, so each move is tried with no streak.
   */
  async reachFrom(squares: readonly number[], effort: Effort): Promise<Reach> {
    const { states } = this;
    // A new one, so that these moves do not count against the solver's own limit.
    const lone = new LoneToken(this.board, this.rules, this.die);
    const keys = new Set(squares.map((square) => states.freeOn(square)));
    let hasFinish = false;
    for (const key of keys) {
      lone.step(states.stateOf(key), (next) =>
        next < 0 ? (hasFinish = true) : keys.add(states.keyIn(next)),
      );
      checkStates(keys.size);
      if (effort.due()) await effort.pause();
    }
    return { keys: [...keys], hasFinish, moves: lone.outcomes.work };
  }
}
