// Games on one random board are alike, so an interval over boards must treat the board as the unit.
import { type Interval, type Share, shareOf, t95, wilson } from "./intervals";

/** Sums over clusters, each of which has a size (its games) and a total (their turns, or their hits). */
export interface Clusters {
  count: number;
  size: number;
  total: number;
  sizeSquares: number;
  totalSquares: number;
  products: number;
}

export function noClusters(): Clusters {
  return { count: 0, size: 0, total: 0, sizeSquares: 0, totalSquares: 0, products: 0 };
}

export function addCluster(clusters: Clusters, size: number, total: number): void {
  if (size === 0) return;
  clusters.count++;
  clusters.size += size;
  clusters.total += total;
  clusters.sizeSquares += size * size;
  clusters.totalSquares += total * total;
  clusters.products += size * total;
}

export function mergeClusters(a: Clusters, b: Clusters): Clusters {
  return {
    count: a.count + b.count,
    size: a.size + b.size,
    total: a.total + b.total,
    sizeSquares: a.sizeSquares + b.sizeSquares,
    totalSquares: a.totalSquares + b.totalSquares,
    products: a.products + b.products,
  };
}

/** The variance of total ÷ size: the ratio estimator of cluster sampling. */
function ratioVariance({ count, size, total, sizeSquares, totalSquares, products }: Clusters): number {
  const ratio = total / size;
  const squaredResiduals = totalSquares - 2 * ratio * products + ratio * ratio * sizeSquares;
  return ((count / (count - 1)) * Math.max(0, squaredResiduals)) / (size * size);
}

/** The interval of the mean for each member. Fewer than two clusters give none. */
export function clusteredInterval(clusters: Clusters): Interval | null {
  if (clusters.count < 2) return null;
  const mean = clusters.total / clusters.size;
  const half = t95(clusters.count - 1) * Math.sqrt(ratioVariance(clusters));
  return [mean - half, mean + half];
}

/** The share of members that are hits, with Wilson's interval on the effective sample size. */
export function clusteredShare(clusters: Clusters): Share | null {
  const { count, size, total } = clusters;
  if (size === 0) return null;
  if (count === size) return shareOf(total, size);
  const share = total / size;
  if (count === 1) return { share, ci95: [0, 1] };
  // If all are hits or none is, the likeness within a cluster is unknown. Count each cluster as one trial.
  const uniform = total === 0 || total === size;
  const effective = uniform ? count : Math.min(size, (share * (1 - share)) / ratioVariance(clusters));
  return { share, ci95: wilson(share, effective, t95(count - 1)) };
}
