import { roundStep } from "../../../stats/histogram";
import type { Summary } from "../study/summary";

/** Games that took from `from` to `to` turns, both included. */
export interface Bin {
  readonly from: number;
  readonly to: number;
  readonly games: number;
  readonly isInBand: boolean;
}

/**
 * About `wanted` bins, from one turn to the 99th percentile, and on to the band's end if that is near. None
 * straddles an end of the band, so their widths may differ a little.
 */
export function binsOf(
  { histogram, turns, inBand }: Pick<Summary, "histogram" | "turns" | "inBand">,
  wanted: number,
): Bin[] {
  const longest = turns.p99 ?? 1;
  const reach = inBand.to <= 4 * longest ? Math.max(longest, 1.1 * inBand.to) : longest;
  const step = Math.max(1, roundStep(reach, 16));
  const last = step * Math.ceil(reach / step);
  const width = Math.ceil(last / wanted);
  // These cut the axis into three parts: before the band, in it, and after it.
  const cuts = [1, inBand.from, inBand.to + 1, last + 1].map((cut) => Math.min(Math.max(1, cut), last + 1));
  return [0, 1, 2].flatMap((part) => {
    const span = cuts[part + 1] - cuts[part];
    const count = span === 0 ? 0 : Math.max(1, Math.round(span / width));
    const edge = (bin: number): number => cuts[part] + Math.round((bin * span) / count);
    return Array.from({ length: count }, (_, bin) => {
      const [from, to] = [edge(bin), edge(bin + 1) - 1];
      const games = histogram.reduce(
        (sum, [length, n]) => (length >= from && length <= to ? sum + n : sum),
        0,
      );
      return { from, to, games, isInBand: part === 1 };
    });
  });
}
