// When a few very long games sway the mean, its interval is too narrow. docs/measures.md has the measured coverage.
import { type Histogram, quantile } from "../../../stats/histogram";

/** A game is very long if it passes the 90th percentile by this many times that percentile's lead on the median. */
const VERY_LONG = 4;
/** The tail is the very long games and the unfinished ones. */
const LEAST_TAIL_SHARE = 1 / 200;
const LEAST_TAIL_GAMES = 5;
/** Unfinished games are not in the mean, so they alone do it no harm. */
const LEAST_VERY_LONG_SHARE = 1 / 2_000;

/**
 * It counts games, since skewness swings with the one longest game. Unfinished games are counted too, because the
 * boards that stop a game come with boards that nearly do, which a sample may by luck hold too few of.
 */
export function hasLongTail(histogram: Histogram, games: number, unfinished: number): boolean {
  const [median, p90] = [quantile(histogram, 0.5), quantile(histogram, 0.9)];
  if (median === null || p90 === null) return false;
  // Turns are whole, so in a short game the two may be the same.
  const line = p90 + VERY_LONG * Math.max(1, p90 - median);
  const veryLong = histogram.reduce((sum, [turns, count]) => (turns > line ? sum + count : sum), 0);
  return (
    veryLong >= LEAST_VERY_LONG_SHARE * games &&
    veryLong + unfinished >= Math.max(LEAST_TAIL_GAMES, LEAST_TAIL_SHARE * games)
  );
}
