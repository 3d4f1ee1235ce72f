/** The least and the most turns, both included. */
export type Band = readonly [from: number, to: number];
