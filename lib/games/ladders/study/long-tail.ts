// When a few very long games sway the mean, its interval is too narrow. docs/measures.md has the measured coverage.
import { type Histogram, quantile } from "../../../stats/histogram";

/**
 * A game is very long if it exceeds the 90th percentile by this many times the gap from the median to that
 * percentile.
 */
const VERY_LONG = 4;
/** The tail is the very long games and the unfinished ones. */
const LEAST_TAIL_SHARE = 1 / 200;
const LEAST_TAIL_GAMES = 5;
/** Unfinished games are not in the mean, so some very long ones are needed too. */
const LEAST_VERY_LONG_SHARE = 1 / 2_000;

/**
 * It counts games, since skewness depends too much on the one longest game. Unfinished games are counted too: a config
 * that gives blocked boards also gives very slow ones, and a sample may happen to hold too few of those.
 */
export function hasLongTail(histogram: Histogram, games: number, unfinished: number): boolean {
  const [median, p90] = [quantile(histogram, 0.5), quantile(histogram, 0.9)];
  if (median === null || p90 === null) return false;
  // Turns are whole, so in a short game the two may be the same.
  const threshold = p90 + VERY_LONG * Math.max(1, p90 - median);
  const veryLong = histogram.reduce((sum, [turns, count]) => (turns > threshold ? sum + count : sum), 0);
  return (
    veryLong >= LEAST_VERY_LONG_SHARE * games &&
    veryLong + unfinished >= Math.max(LEAST_TAIL_GAMES, LEAST_TAIL_SHARE * games)
  );
}
