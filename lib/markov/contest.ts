import type { Process, Strategy } from "./process";

/** A process whose options are chosen by one side, or by two sides that share a payoff of 1. */
export interface Contest {
  readonly process: Process;
  readonly isOpposed: boolean;
  /** The side that chooses in each state, 0 or 1. */
  readonly sides: Int32Array;
  /** Side 0's payoff at an end, from 0 to 1. */
  payoffAt(end: number): number;
}

export interface BestPlay {
  readonly strategy: Strategy;
  /** From each state, side 0's expected payoff, and 1 less that payoff. */
  readonly payoffs: readonly [Float64Array, Float64Array];
}
