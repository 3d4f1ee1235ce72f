import { InputError } from "../../../core/errors";
import { printable } from "../../../core/format";

/** The sizes past which a game is refused. */
export const SOLVE_LIMITS = {
  states: 2_000_000,
  /** The numbers, texts, lists and objects in all the states together. */
  values: 60_000_000,
  /** Distinct steps from one state to another. */
  transitions: 35_000_000,
  /** Calls of `step` and of policies. */
  calls: 100_000_000,
  /** Draws in one call. */
  draws: 1_000,
  /** Ways that one call can go. */
  ways: 1_000_000,
} as const;

export function cannotSolve(name: string, reason: string): InputError {
  return new InputError(printable(`${name}: ${reason}`));
}
