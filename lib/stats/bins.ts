// Counting values in bins of one width.
import { numberBetween } from "../core/check";
import { InputError } from "../core/errors";
import { decimal } from "../core/format";
import type { Histogram } from "./histogram";
import { shareOf } from "./intervals";

export interface BinOptions {
  /** Where the first bin begins. */
  readonly from: number;
  /** The greatest value that is counted. The last bin ends here, so it may be narrower. */
  readonly to: number;
  /** 1 by default. */
  readonly width?: number;
}

/** `density` is the share for each unit of the bin's width. */
export type BinRow = Record<"from" | "to" | "middle" | "count", number> &
  Record<`${"share" | "density"}${"" | "Low" | "High"}`, number>;

const MOST_BINS = 10_000;

/** A bin of whole numbers includes its `to`. Any other stops just below it, but for the last. */
export function binRows(values: Histogram, total: number, options: BinOptions): BinRow[] {
  const from = numberBetween("from", options.from, -Number.MAX_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);
  const to = numberBetween("to", options.to, from, Number.MAX_SAFE_INTEGER);
  const width = options.width ?? 1;
  if (!(Number.isFinite(width) && width > 0)) throw new InputError("width must be a number above 0.");
  if (total === 0) throw new InputError("A histogram needs at least one value.");
  const isWhole = [from, width].every(Number.isInteger) && values.every(([value]) => Number.isInteger(value));
  // The whole numbers 1 to 5 take up the line from 1 to 6.
  const extra = isWhole ? 1 : 0;
  const end = isWhole ? Math.floor(to) + 1 : to;
  if (end === from) throw new InputError("to must be above from.");
  // In binary, 0.3 ÷ 0.1 is just under 3.
  const trimmed = (value: number): number => (isWhole ? value : Number(value.toPrecision(14)));
  const bins = Math.ceil(trimmed((end - from) / width));
  if (bins > MOST_BINS)
    throw new InputError(`A histogram has at most ${decimal(MOST_BINS)} bins. Give a greater width.`);
  const counts = new Array<number>(bins).fill(0);
  for (const [value, count] of values) {
    if (value < from || value > to) continue;
    counts[Math.min(bins - 1, Math.floor(trimmed((value - from) / width)))] += count;
  }
  return counts.map((count, at) => {
    const [start, stop] = [trimmed(from + at * width), Math.min(end, trimmed(from + (at + 1) * width))];
    const { share, ci95 } = shareOf(count, total);
    const [density, densityLow, densityHigh] = [share, ...ci95].map((each) => each / (stop - start));
    return {
      from: start,
      to: stop - extra,
      middle: trimmed((start + stop - extra) / 2),
      count,
      share,
      shareLow: ci95[0],
      shareHigh: ci95[1],
      density,
      densityLow,
      densityHigh,
    };
  });
}
