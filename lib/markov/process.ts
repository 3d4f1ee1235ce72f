import type { Rows } from "./rows";

/**
 * A Markov decision process: states, each with a row of weighted steps for each of its options. State 0 is the
 * start, and a state with no row is an end. No row has a target twice.
 */
export interface Process {
  readonly size: number;
  readonly rows: Rows;
  /** State s has rows `firstRow[s]` up to `firstRow[s + 1]`. */
  readonly firstRow: Int32Array;
}

/** The row that each state takes. With one, a process is a Markov chain. */
export type Strategy = Int32Array;

export function isEnd({ firstRow }: Process, state: number): boolean {
  return firstRow[state] === firstRow[state + 1];
}

/** The mean of `values` over where a row leads. */
export function meanOver({ starts, targets, chances }: Rows, row: number, values: Float64Array): number {
  let sum = 0;
  for (let entry = starts[row]; entry < starts[row + 1]; entry++)
    sum += chances[entry] * values[targets[entry]];
  return sum;
}
