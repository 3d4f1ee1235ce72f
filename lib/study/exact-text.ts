// Exact figures for a terminal.
import { decimal, percent } from "../core/format";
import type { Screen } from "../core/screen";
import { type Lengths, turnBars } from "./turn-bars";

/** Six decimals, or fewer if that would show more than nine significant digits. */
export function exactFigure(value: number | null): string {
  if (value !== null && Math.abs(value) >= 1e10) return value.toExponential(8);
  return decimal(value, Math.min(6, Math.max(0, 8 - Math.floor(Math.log10(Math.abs(value || 1))))));
}

/** A chance too small for these digits is written as `<0.0001%`. */
export function exactChance(share: number | null): string {
  return percent(share, 4);
}

interface ExactLengths extends Pick<Lengths, "band" | "heading"> {
  readonly finishProbability: number | null;
  readonly distribution: readonly number[];
  readonly tail: number | null;
  readonly p99: number | null;
}

/** A histogram of the lengths, or nothing if the listed turns stop short of its last bin. */
export function exactBars(lengths: ExactLengths, screen: Screen): string[] {
  const { distribution, tail, finishProbability, p99, band, heading } = lengths;
  if (!finishProbability || p99 === null || tail === null) return [];
  if (tail > 1e-9 * finishProbability && distribution.length < 1.25 * p99) return [];
  // The shortest game may be too rare to draw, so what is under a millionth joins the first bar.
  let reached = 0;
  const least = distribution.findIndex((each) => (reached += each) > 1e-6 * finishProbability) + 1;
  const weights = [...distribution, tail].map((each, at) => [Math.max(least, at + 1), each] as const);
  return [turnBars({ weights, total: finishProbability, least, most: p99, band, heading }, screen)];
}
