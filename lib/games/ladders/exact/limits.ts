/** The sizes past which a board is refused. */
export const EXACT_LIMITS = {
  /** States of one token: the squares on which it can stand, and each value that it can be held with. */
  states: 100_000,
  /** Pairs of those states, for two tokens that can block each other. */
  pairs: 1_000_000,
  /** Moves replayed to find the transitions. */
  moves: 30_000_000,
} as const;
