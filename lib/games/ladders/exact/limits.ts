// The sizes past which the solver refuses a board, and how it says so.
import { InputError } from "../../../core/errors";
import { decimal } from "../../../core/format";

export const EXACT_LIMITS = {
  /**
   * States of one token: the squares on which it can stand, each value that it can be held with, and each
   * count of moves to miss.
   */
  states: 100_000,
  /**
   * Pairs of those states, for two tokens that can block or bump each other. More tokens may have as many
   * joint states as two.
   */
  pairs: 1_000_000,
  /** Moves replayed to find the transitions, and ways in which the turns of `again` can go. */
  moves: 30_000_000,
} as const;

export function cannotSolve(reason: string): InputError {
  return new InputError(`${reason} Use simulate for an estimate.`);
}

export function tooBig(what: string, limit: number): InputError {
  return cannotSolve(`This game is too big to solve: it has over ${decimal(limit)} ${what}.`);
}
