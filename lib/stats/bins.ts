// Counting values in bins of one width.
import Big from "big.js";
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
/** Later digits of a width are taken to be rounding noise, as in 0.1 + 0.2. */
const DIGITS = 14;

/** Where each bin begins, and then `end`. The arithmetic is decimal, since in binary 0.3 ÷ 0.1 is just under 3. */
function edgesOf(from: number, end: number, width: number): number[] {
  const widths = new Big(end).minus(from).toNumber() / width;
  // Rounded, so that a width such as 1/3 leaves no sliver of a bin at the end.
  const bins = Math.ceil(Number.isInteger(width) ? widths : Number(widths.toPrecision(DIGITS)));
  if (bins > MOST_BINS)
    throw new InputError(`A histogram has at most ${decimal(MOST_BINS)} bins. Give a greater width.`);
  const starts = Array.from({ length: bins }, (_, at) => {
    const offset = new Big(width).times(at);
    return (Number.isInteger(width) ? offset : offset.prec(DIGITS)).plus(from).toNumber();
  });
  return [...starts, end];
}

/** A value on an edge counts in the bin that begins there. The last bin takes `to` as well. */
function countsIn(values: Histogram, edges: readonly number[], to: number): number[] {
  const counts = new Array<number>(edges.length - 1).fill(0);
  let bin = 0;
  for (const [value, count] of values) {
    if (value < edges[0] || value > to) continue;
    while (bin < counts.length - 1 && value >= edges[bin + 1]) bin++;
    counts[bin] += count;
  }
  return counts;
}

/** A bin of whole numbers includes its `to`. Any other stops just below it, but for the last. */
export function binRows(values: Histogram, total: number, options: BinOptions): BinRow[] {
  const from = numberBetween("from", options.from, -Number.MAX_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);
  const to = numberBetween("to", options.to, from, Number.MAX_SAFE_INTEGER);
  const width = options.width ?? 1;
  if (!(Number.isFinite(width) && width > 0)) throw new InputError("width must be a number above 0.");
  if (total === 0) throw new InputError("A histogram needs at least one value.");
  const isWhole = [from, width].every(Number.isInteger) && values.every(([value]) => Number.isInteger(value));
  // The whole numbers 1 to 5 take up the line from 1 to 6.
  const end = isWhole ? Math.floor(to) + 1 : to;
  if (end === from) throw new InputError("to must be above from.");
  const edges = edgesOf(from, end, width);
  return countsIn(values, edges, to).map((count, at) => {
    const [start, stop] = [new Big(edges[at]), new Big(edges[at + 1])];
    const last = isWhole ? stop.minus(1) : stop;
    const { share, ci95 } = shareOf(count, total);
    const [density, densityLow, densityHigh] = [share, ...ci95].map(
      (each) => each / stop.minus(start).toNumber(),
    );
    return {
      from: start.toNumber(),
      to: last.toNumber(),
      middle: start.plus(last).times(0.5).toNumber(),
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
