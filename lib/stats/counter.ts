import type { Histogram } from "./histogram";

/** Values below this are counted in an array, which is faster than a map. */
const SMALL = 2_048;

/** Counts whole numbers from 0 up, quickly enough to be called for every game. */
export class Counter {
  private readonly small: Float64Array = new Float64Array(SMALL);
  private readonly large: Map<number, number> = new Map();
  private greatestSmall: number = 0;

  add(value: number, times: number = 1): void {
    if (value >= SMALL) {
      this.large.set(value, (this.large.get(value) ?? 0) + times);
      return;
    }
    this.small[value] += times;
    if (value > this.greatestSmall) this.greatestSmall = value;
  }

  /** Hands over each value with its count, in rising order, and forgets them. */
  drain(take: (value: number, count: number) => void): void {
    const { small, large, greatestSmall } = this;
    for (let value = 0; value <= greatestSmall; value++) {
      if (small[value] === 0) continue;
      take(value, small[value]);
      small[value] = 0;
    }
    this.greatestSmall = 0;
    if (large.size === 0) return;
    for (const [value, count] of [...large].sort(([a], [b]) => a - b)) take(value, count);
    large.clear();
  }

  /** The counts, which are then forgotten. */
  takeHistogram(): Histogram {
    const histogram: Histogram = [];
    this.drain((value, count) => histogram.push([value, count]));
    return histogram;
  }
}
