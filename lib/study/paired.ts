// The change in each measure between two versions of the same games.
import { clusteredInterval, type Clusters } from "../stats/clusters";
import { type Estimate, type Interval, t95, withInterval } from "../stats/intervals";
import type { Value, Values } from "./measures";
import { estimateOf, mergeTallies, Tallier, type Tally } from "./tally";

/** `before`, `after` and `change`, which is after less before, are means over the `pairs`. */
export type Change<Name extends string = string> = {
  measure: Name;
  before: number | null;
  after: number | null;
} & Estimate<"change"> & {
    /** The games that count on both sides. */
    pairs: number;
    /** The games that count on one side only. They are left out. */
    unpaired: number;
  };

/** `differs` is whether the two values of a pair differ, and `unpaired` whether a game has just one. */
const PARTS = ["before", "after", "change", "differs", "unpaired"] as const;
type Parts<Each> = Record<(typeof PARTS)[number], Each>;

/** Every part has the same measures, in the same order. */
export type PairedTally = Parts<Tally>;

function eachPart<Each>(make: (part: keyof PairedTally) => Each): Parts<Each> {
  return Object.fromEntries(PARTS.map((part) => [part, make(part)])) as Parts<Each>;
}

/** Counts pairs of games as a `Tallier` counts games. */
export class PairTallier {
  private readonly parts: Parts<Tallier> = eachPart(() => new Tallier());

  add(before: Values, after: Values, group?: string): void {
    const names = Object.keys({ ...before, ...after });
    for (const prefix of group === undefined ? [""] : ["", `${group}.`]) {
      for (const name of names) this.addPair(prefix + name, before[name] ?? null, after[name] ?? null);
    }
  }

  private addPair(name: string, before: Value, after: Value): void {
    const { parts } = this;
    const change = before === null || after === null ? null : Number(after) - Number(before);
    parts.before.addValue(name, change === null ? null : before);
    parts.after.addValue(name, change === null ? null : after);
    parts.change.addValue(name, change);
    parts.differs.addValue(name, change !== null && change !== 0);
    parts.unpaired.addValue(name, (before === null) !== (after === null));
  }

  endUnit(): void {
    for (const part of PARTS) this.parts[part].endUnit();
  }

  result(): PairedTally {
    return eachPart((part) => this.parts[part].result());
  }
}

export function mergePairedTallies(earlier: PairedTally, later: PairedTally): PairedTally {
  return eachPart((part) => mergeTallies(earlier[part], later[part]));
}

/** How many independent pairs would give a mean as precise as these clusters do. `variance` is one pair's. */
function effectivePairs(changes: Clusters, variance: number): number {
  const { count, size } = changes;
  const ends = clusteredInterval(changes);
  // If all the pairs agree, the likeness within a unit is unknown. Count each unit as one pair.
  if (count === size || variance <= 0 || !ends) return count;
  const standardError = (ends[1] - ends[0]) / 2 / t95(count - 1);
  return Math.min(size, variance / standardError ** 2);
}

/**
 * Bonett and Price's interval for the change in a share: Wald's, after adding one pair that rose and one
 * that fell. So it keeps its width when few pairs differ, or none. `differing` is the share of pairs that do.
 */
function shareChangeInterval(changes: Clusters, change: number, differing: number): Interval {
  if (changes.count < 2) return [-1, 1];
  const pairs = effectivePairs(changes, differing - change ** 2);
  const centre = (change * pairs) / (pairs + 2);
  const variance = (differing * pairs + 2) / (pairs + 2) - centre ** 2;
  const half = t95(changes.count - 1) * Math.sqrt(variance / (pairs + 2));
  return [Math.max(-1, centre - half), Math.min(1, centre + half)];
}

export function changesIn(tally: PairedTally): Change[] {
  return tally.change.map(([measure], at) => {
    const { before, after, change, differs, unpaired } = eachPart((part) => tally[part][at][1]);
    const { mean, ci95, count: pairs } = estimateOf(change);
    const isShare = mean !== null && before.isShare && after.isShare;
    const ends = isShare ? shareChangeInterval(change.clusters, mean, differs.clusters.total / pairs) : ci95;
    return {
      measure,
      before: estimateOf(before).mean,
      after: estimateOf(after).mean,
      ...withInterval("change", mean, ends),
      pairs,
      unpaired: unpaired.clusters.total,
    };
  });
}
