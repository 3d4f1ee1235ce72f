export const LIMITS = {
  size: 1_000,
  squares: 1_000_000,
  die: 1_000,
  players: 1_000,
  factor: 1_000,
  misses: 1_000,
  pot: 1_000_000,
  games: 1e12,
  turns: 1e12,
  kinds: 200,
  configLines: 10_000,
  /** A board's squares × the combinations of a sweep that changes its components. */
  sweptSquares: 100_000_000,
} as const;

export function defaultMaxTurns(squares: number, highestRoll: number, players: number): number {
  return Math.min(Math.max(10_000, 20 * (squares + highestRoll)), Math.floor(1e9 / players));
}
