// Statistics of values that are all at hand. Running sums, for values that are not kept, are in moments.ts.
import { jStat } from "jstat";
import { histogramOf, quantile } from "./histogram";
import { type Interval, t95, Z95 } from "./intervals";
import { type Mean, meanOf, momentsOf } from "./moments";

export function sumOf(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0);
}

/** The mean. A long sum of large values drops their last digits, so a second pass adds back the mean deviation. */
export function averageOf(values: readonly number[]): number {
  const rough = sumOf(values) / values.length;
  const correction = values.reduce((sum, value) => sum + (value - rough), 0) / values.length;
  return Number.isFinite(correction) ? rough + correction : rough;
}

/** The sample variance. It is taken about the mean, so a large offset costs no digits. One value has none. */
export function varianceOf(values: readonly number[]): number | null {
  if (values.length < 2) return null;
  const mean = sumOf(values) / values.length;
  const deviations = values.map((value) => value - mean);
  // The deviations would add up to 0 but for the rounding of the mean, which the second term takes out.
  const squares = sumOf(deviations.map((each) => each * each)) - sumOf(deviations) ** 2 / values.length;
  return Math.max(0, squares) / (values.length - 1);
}

function around(centre: number, error: number, freedom: number): Interval {
  return [centre - t95(freedom) * error, centre + t95(freedom) * error];
}

/** The values are scaled to about 1, so that their squares neither overflow nor vanish. A power of 2 scales exactly. */
function standardDeviation(values: readonly number[]): number {
  const largest = values.reduce((most, value) => Math.max(most, Math.abs(value)), Number.MIN_VALUE);
  const scale = 2 ** Math.floor(Math.log2(largest));
  return scale * Math.sqrt(varianceOf(values.map((value) => value / scale))!);
}

/** The mean, with its Student's t interval. */
export function sampleMean(values: readonly number[]): Mean {
  const summed = meanOf(momentsOf(values));
  if (summed.mean === null || summed.sd === null) return summed;
  const [count, mean, sd] = [values.length, averageOf(values), standardDeviation(values)];
  // Running sums are kept where they are accurate, so that a study of the same values agrees to the last bit.
  const error = Math.max(Math.abs(summed.mean - mean), Math.abs(summed.sd - sd));
  if (error <= 1e-11 * sd) return summed;
  return { count, mean, sd, ci95: around(mean, sd / Math.sqrt(count), count - 1) };
}

/** The chance that Student's t is this far from 0 either way. */
function twoSidedP(t: number, freedom: number): number {
  return jStat.ibeta(freedom / (freedom + t * t), freedom / 2, 0.5);
}

export interface Difference {
  /** The second mean less the first. */
  change: number | null;
  ci95: Interval | null;
  /** The chance of a change at least this large, either way, if the true means were equal. */
  p: number | null;
}

/** Student's t test of a change with this standard error. */
function tTest(change: number, error: number, freedom: number): Difference {
  if (error === 0) return { change, ci95: [change, change], p: change === 0 ? 1 : 0 };
  return { change, ci95: around(change, error, freedom), p: twoSidedP(change / error, freedom) };
}

/** Student's test of the mean of `b[i] − a[i]`. */
export function pairedDifference(a: readonly number[], b: readonly number[]): Difference {
  const { mean, sd, count } = sampleMean(b.map((value, at) => value - a[at]));
  return sd === null ? { change: mean, ci95: null, p: null } : tTest(mean!, sd / Math.sqrt(count), count - 1);
}

/** Welch's test, which does not need the two samples to have the same size or spread. */
export function welchDifference(a: readonly number[], b: readonly number[]): Difference {
  if (a.length === 0 || b.length === 0) return { change: null, ci95: null, p: null };
  // Both are measured from one value, so that a large offset costs their difference no digits.
  const [meanA, meanB] = [a, b].map((values) => sumOf(values.map((value) => value - a[0])) / values.length);
  if (a.length < 2 || b.length < 2) return { change: meanB - meanA, ci95: null, p: null };
  const [varianceA, varianceB] = [a, b].map((values) => varianceOf(values)! / values.length);
  const freedom =
    (varianceA + varianceB) ** 2 / (varianceA ** 2 / (a.length - 1) + varianceB ** 2 / (b.length - 1));
  return tTest(meanB - meanA, Math.sqrt(varianceA + varianceB), freedom);
}

export interface Quantile {
  count: number;
  quantile: number | null;
  /** There is none when too few values lie on one side: a median needs 6 in all, and a 95th percentile 72. */
  ci95: Interval | null;
}

/** The least number of hits in `trials` whose cumulative binomial chance is above `chance`. */
function hitsAbove(chance: number, trials: number, share: number): number {
  let [low, high] = [0, trials];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (jStat.binomial.cdf(middle, trials, share) > chance) high = middle;
    else low = middle + 1;
  }
  return low;
}

/**
 * The least value whose cumulative share reaches `share`. The number of values below the true quantile is binomial
 * whatever their distribution, so two of the values make an interval that covers it at least 95% of the time.
 */
export function sampleQuantile(values: readonly number[], share: number): Quantile {
  const count = values.length;
  const rising = Float64Array.from(values).sort();
  const [low, high] = [hitsAbove(0.025, count, share) - 1, count - hitsAbove(0.025, count, 1 - share)];
  const ci95: Interval | null = low >= 0 && high < count ? [rising[low], rising[high]] : null;
  return { count, quantile: quantile(histogramOf(rising), share), ci95 };
}

export interface Correlation {
  count: number;
  /** Pearson's r. There is none when either side never varies. */
  correlation: number | null;
  ci95: Interval | null;
  /** The chance of a correlation at least this strong, either way, if the two were unrelated. */
  p: number | null;
}

/** The interval is by Fisher's transformation, and needs four pairs. */
export function sampleCorrelation(xs: readonly number[], ys: readonly number[]): Correlation {
  const count = xs.length;
  // Measured from its first value, a list that never varies is exactly 0, and a large offset is gone.
  const [across, up] = [xs, ys].map((values) => values.map((value) => value - values[0]));
  if (!across.some(Boolean) || !up.some(Boolean)) return { count, correlation: null, ci95: null, p: null };
  const r = Math.max(-1, Math.min(1, jStat.corrcoeff(across, up)));
  const end = (side: number): number => Math.tanh(Math.atanh(r) + (side * Z95) / Math.sqrt(count - 3));
  return {
    count,
    correlation: r,
    ci95: count > 3 ? [end(-1), end(1)] : null,
    p: count > 2 ? twoSidedP(r * Math.sqrt((count - 2) / (1 - r * r)), count - 2) : null,
  };
}
