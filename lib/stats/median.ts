// The median's interval, from a sign test that takes the cluster as the unit.
//
// Cut the values at some point, and score each cluster: its values up to the cut, less its values above it. At the
// true median the scores add up to about 0, and their sum has the sum of their squares as its variance. A score's
// square is the cluster's size squared, less 4 for each pair of its values that the cut splits. So it is enough to
// count split pairs, and a cluster of one value needs no counting at all.
import type { Clusters } from "./clusters";
import { Counter } from "./counter";
import type { Histogram } from "./histogram";
import { type Interval, Z95 } from "./intervals";

/** Counts split pairs of whole numbers, a cluster at a time. */
export class SplitPairs {
  private readonly cluster: Counter = new Counter();
  private readonly changes: Counter = new Counter();
  /** How many of the present cluster's values lie on each side of the cut, as it moves up through them. */
  private below: number = 0;
  private above: number = 0;

  add(value: number): void {
    this.cluster.add(value);
    this.above++;
  }

  private readonly moveCutPast = (value: number, count: number): void => {
    const before = this.below * this.above;
    this.below += count;
    this.above -= count;
    this.changes.add(value, this.below * this.above - before);
  };

  endCluster(): void {
    this.cluster.drain(this.moveCutPast);
    this.below = 0;
  }

  /** By how much the number of split pairs changes as the cut passes each value. These merge as histograms do. */
  result(): Histogram {
    return this.changes.takeHistogram();
  }
}

/** The values that the test cannot rule out as the median. Fewer than six clusters rule out none, and give `null`. */
export function medianInterval(
  histogram: Histogram,
  splitPairs: Histogram,
  { count, size, sizeSquares }: Pick<Clusters, "count" | "size" | "sizeSquares">,
): Interval | null {
  // The second term is the correction for continuity.
  const z = Z95 + 1 / Math.sqrt(count);
  if (!(size > z * Math.sqrt(sizeSquares))) return null;
  const changes = new Map(splitPairs);
  let [low, high] = [Infinity, -Infinity];
  let [score, variance] = [-size, sizeSquares];
  const margin = (): number => z * Math.sqrt(Math.max(0, variance));
  for (const [value, times] of histogram) {
    if (score <= margin()) high = value;
    score += 2 * times;
    variance -= 4 * (changes.get(value) ?? 0);
    if (score >= -margin()) low = Math.min(low, value);
  }
  return [low, high];
}
