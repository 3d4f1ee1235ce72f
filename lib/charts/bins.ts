// Cutting the values of a histogram into bins.
import { InputError } from "../core/errors";
import { quoted } from "../core/format";
import { histogramOf, quantile, roundStep } from "../stats/histogram";
import type { Point, Series } from "./series";
import { tooltipValue } from "./text";

export interface Bins {
  readonly width: number;
  centre(value: number): number;
  /** A bin of whole numbers includes `to`; any other stops just below it. */
  ends(centre: number): { from: number; to: number };
  name(centre: number): string;
}

export function binsOf(values: readonly number[], width: number | undefined): Bins {
  if (width === undefined) {
    const rising = [...values].sort((a, b) => a - b);
    const gap = rising.slice(1).reduce((least, value, at) => Math.min(least, value - rising[at]), Infinity);
    return {
      width: gap === Infinity ? 1 : gap,
      centre: (value) => value,
      ends: (centre) => ({ from: centre, to: centre }),
      name: (centre) => tooltipValue(centre),
    };
  }
  if (!(Number.isFinite(width) && width > 0)) {
    throw new InputError(`binWidth must be a number above 0, not ${quoted(width)}.`);
  }
  // A bin of the whole numbers 10 to 14 is centred on 12, and one of all numbers from 10 to 15 on 12.5.
  const reach = ([width, ...values].every(Number.isInteger) ? width - 1 : width) / 2;
  const trimmed = (end: number): number => Number(end.toPrecision(14));
  return {
    width,
    centre: (value) => Math.floor(value / width + 1e-9) * width + reach,
    ends: (centre) => ({ from: trimmed(centre - reach), to: trimmed(centre + reach) }),
    name: (centre) =>
      reach ? `${tooltipValue(centre - reach)} to ${tooltipValue(centre + reach)}` : tooltipValue(centre),
  };
}

/** Shares add up, but their intervals do not, so a bin of several rows has none. */
export function binned(series: Series, bins: Bins): Series {
  const sums = new Map<number, Point>();
  for (const point of series.points.filter(({ y }) => y !== null)) {
    const x = bins.centre(Number(point.x));
    const sum = sums.get(x);
    sums.set(
      x,
      sum ? { x, y: sum.y! + point.y!, interval: null, note: sum.note || point.note } : { ...point, x },
    );
  }
  return { ...series, points: [...sums].sort(([a], [b]) => a - b).map(([, point]) => point) };
}

/** Whole numbers that span no more than this each get a bar. */
const FEW = 40;

/** A round width near that of Freedman and Diaconis's rule, for about 10 to 150 bins over `range` or the values. */
export function usualWidth(values: readonly number[], range?: readonly number[]): number {
  const histogram = histogramOf(values);
  const [least, q1, q3, most] = [0, 0.25, 0.75, 1].map((share) => quantile(histogram, share)!);
  const span = range ? range[1] - range[0] : most - least;
  const isWhole = values.every(Number.isInteger);
  if (span === 0 || (isWhole && span <= FEW)) return 1;
  const suggested = q3 > q1 ? (span * Math.cbrt(values.length)) / (2 * (q3 - q1)) : FEW;
  // A round step is up to 2.5 times the exact one, so it is asked for more pieces.
  const width = roundStep(span, Math.min(150, Math.max(15, 1.5 * suggested)));
  return isWhole ? Math.max(1, width) : width;
}
