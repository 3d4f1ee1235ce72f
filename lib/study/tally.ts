// Sums of measures by unit. A unit is a set of games that may be alike, such as those on one random board.
import type { Row } from "../core/rows";
import {
  addCluster,
  clusteredInterval,
  clusteredShare,
  type Clusters,
  mergeClusters,
  noClusters,
} from "../stats/clusters";
import { type Estimate, type Interval, withInterval } from "../stats/intervals";
import { meanOf, type Moments } from "../stats/moments";
import type { Value, Values } from "./measures";

/** One measure's sums, with a cluster for each unit in which some game counted. */
export interface Sums {
  /** Subtracted from every value before it is summed, so that the variance of values near 1e9 is not rounded away. */
  origin: number;
  /** Whether every value was a boolean. */
  isShare: boolean;
  clusters: Clusters;
}

/** Plain JSON, in order of first appearance. Its size does not depend on the number of games. */
export type Tally = [name: string, sums: Sums][];

/** `count` is the number of games that counted. With none there is no mean, and one number has no interval. */
export interface MeasureEstimate {
  mean: number | null;
  ci95: Interval | null;
  count: number;
}

/** A result, with `measures` if the request had any. If their names are not known, `measures` is optional. */
export type WithMeasures<Result, Name extends string> = [Name] extends [never]
  ? Result
  : string extends Name
    ? Result & { measures?: Record<string, MeasureEstimate> }
    : Result & { measures: Record<Name, MeasureEstimate> };

/** The columns that measures add to a row of estimates. */
export type MeasureColumns<Name extends string> = string extends Name ? Row : Estimate<Name>;

/** The columns that measures add to a game's row. */
export type ValueColumns<Name extends string> = string extends Name ? Row : Record<Name, Value>;

interface OpenSums extends Sums {
  /** The games that have counted in the present unit, and their total. */
  size: number;
  total: number;
}

/** Counts games as they end: `add` each game of a unit, then `endUnit`. */
export class Tallier {
  private readonly open: Map<string, OpenSums> = new Map();

  /** With `rawSums` the origin is 0, and not a measure's first value. */
  constructor(private readonly rawSums: boolean = false) {}

  /** With a `group`, each value also counts under the name `group.name`. */
  add(values: Values, group?: string): void {
    for (const name in values) this.addValue(name, values[name]);
    if (group !== undefined) for (const name in values) this.addValue(`${group}.${name}`, values[name]);
  }

  addValue(name: string, value: Value): void {
    let sums = this.open.get(name);
    if (!sums) {
      sums = { origin: 0, isShare: true, clusters: noClusters(), size: 0, total: 0 };
      this.open.set(name, sums);
    }
    if (value === null) return;
    if (typeof value === "number") {
      if (!this.rawSums && sums.size + sums.clusters.size === 0) sums.origin = value;
      sums.isShare = false;
    }
    sums.size++;
    sums.total += Number(value) - sums.origin;
  }

  endUnit(): void {
    for (const sums of this.open.values()) {
      addCluster(sums.clusters, sums.size, sums.total);
      sums.size = sums.total = 0;
    }
  }

  result(): Tally {
    return Array.from(this.open, ([name, { origin, isShare, clusters }]) => [
      name,
      { origin, isShare, clusters },
    ]);
  }
}

/** The clusters as they would be if `shift` had been added to every value. */
function shifted(clusters: Clusters, shift: number): Clusters {
  const { size, total, sizeSquares, totalSquares, products } = clusters;
  return {
    ...clusters,
    total: total + shift * size,
    totalSquares: totalSquares + shift * (2 * products + shift * sizeSquares),
    products: products + shift * sizeSquares,
  };
}

function mergeSums(earlier: Sums, later: Sums): Sums {
  if (earlier.clusters.size === 0) return later;
  return {
    origin: earlier.origin,
    isShare: earlier.isShare && later.isShare,
    clusters: mergeClusters(earlier.clusters, shifted(later.clusters, later.origin - earlier.origin)),
  };
}

export function mergeTallies(earlier: Tally, later: Tally): Tally {
  const merged = new Map(earlier);
  for (const [name, sums] of later) {
    const before = merged.get(name);
    merged.set(name, before ? mergeSums(before, sums) : sums);
  }
  return [...merged];
}

/** The moments of the values less their origin, where each unit is one game. */
export function momentsIn({ clusters }: Sums): Moments {
  return { count: clusters.size, sum: clusters.total, squares: clusters.totalSquares };
}

/** Wilson's interval for a share, and Student's t for a mean, with the unit as the independent trial. */
export function estimateOf(sums: Sums): MeasureEstimate {
  const { origin, isShare, clusters } = sums;
  const { size: count, total } = clusters;
  if (count === 0) return { mean: null, ci95: null, count };
  // In this order whole numbers give exactly their plain sum ÷ count.
  const mean = (origin * count + total) / count;
  if (isShare) return { mean, ci95: clusteredShare(clusters)?.ci95 ?? null, count };
  const ends = clusters.count === count ? meanOf(momentsIn(sums)).ci95 : clusteredInterval(clusters);
  const shift = mean - total / count;
  return { mean, ci95: ends && [ends[0] + shift, ends[1] + shift], count };
}

/** What a `simulate` adds to its result: `{ measures }`, or nothing if there are none. */
export function measuresField(tally: Tally): { measures?: Record<string, MeasureEstimate> } {
  if (tally.length === 0) return {};
  return { measures: Object.fromEntries(tally.map(([name, sums]) => [name, estimateOf(sums)])) };
}

/** `x`, `xLow` and `xHigh` for each measure. */
export function measureColumns(measures: Readonly<Record<string, MeasureEstimate>>): object {
  return Object.fromEntries(
    Object.entries(measures).flatMap(([name, { mean, ci95 }]) =>
      Object.entries(withInterval(name, mean, ci95)),
    ),
  );
}

/** What a row of a sweep adds. */
export function estimateColumns<Name extends string = string>(tally: Tally): Estimate<Name> {
  return measureColumns(measuresField(tally).measures ?? {}) as Estimate<Name>;
}
