/** The sizes past which a board is refused. */
export const EXACT_LIMITS = {
  /** States of one token: the squares on which it can stand, each value that it can be held with, and each count of moves to miss. */
  states: 100_000,
  /** Pairs of those states, for two tokens that can block or bump each other. More tokens get as many states as two. */
  pairs: 1_000_000,
  /** Moves replayed to find the transitions, and ways in which the turns of `again` can go. */
  moves: 30_000_000,
} as const;
