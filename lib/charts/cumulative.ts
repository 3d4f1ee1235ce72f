import { knownKeys } from "../core/check";
import type { Rows } from "../core/tidy";
import { type Histogram, mergeHistograms } from "../stats/histogram";
import { chartRows, numberColumn } from "./columns";
import { CHART_OPTIONS, type ChartOptions, type Figure } from "./figure";
import { drawLines } from "./lines";
import { groupCell, sampleOf } from "./raw";
import type { Point, Series } from "./series";

export interface CumulativeOptions extends Omit<ChartOptions, "y" | "note"> {
  /** A column of shares or counts to add up. Without it, each row is one of the whole. */
  readonly y?: ChartOptions["y"];
}

const OPTIONS = CHART_OPTIONS.filter((name) => name !== "note");

/** A step that is under this share of the curve's height, and of its length, is too small to see. */
const LEAST_STEP = 1 / 600;

function runningTotals(histogram: Histogram, whole: number): Point[] {
  let total = 0;
  return histogram.map(([x, count]) => ({ x, y: (total += count) / whole, interval: null, note: "" }));
}

/** The curve from its foot, without the steps that are too small to see. */
function outline(steps: readonly Point[], place: (x: number) => number): Point[] {
  const [first, last] = [steps[0], steps.at(-1)!];
  const gap = (a: Point, b: Point): number => place(Number(b.x)) - place(Number(a.x));
  const kept = [{ ...first, y: 0 }, first];
  steps.slice(1).forEach((step, at) => {
    const before = kept.at(-1)!;
    const isHigher = Math.abs(step.y! - before.y!) >= LEAST_STEP * Math.abs(last.y!);
    if (step === last || isHigher || gap(before, steps[at + 2]) >= LEAST_STEP * gap(first, last))
      kept.push(step);
  });
  return kept;
}

/** The share of the rows whose `x` is at most each value. */
export function cumulative(given: Rows, options: CumulativeOptions): Figure {
  knownKeys("the chart's options", options, OPTIONS);
  const rows = chartRows(given);
  const { x, y, by, logX } = options;
  const isRaw = y === undefined;
  const sample = isRaw
    ? sampleOf(rows, { ...options, y: x, logY: false }, "x")
    : sampleOf(rows, { ...options, x: numberColumn(rows, "x", x), y, logY: false });
  const series = sample.series.map((each): Series => {
    const counts = each.points.map((point): [number, number] => [Number(point.x), isRaw ? 1 : point.y!]);
    const points = runningTotals(mergeHistograms(counts, []), isRaw ? counts.length : 1);
    return { ...each, points, ...(isRaw && { name: each.group ?? "At most this" }) };
  });
  const table = series.flatMap((each) =>
    each.points.map((point) => ({
      ...groupCell(each, by),
      [x]: point.x,
      [isRaw ? "shareAtMost" : `${each.column}AtMost`]: point.y,
    })),
  );
  const drawn = series.map((each) => ({ ...each, points: outline(each.points, logX ? Math.log : Number) }));
  return drawLines(table, drawn, {
    percent: isRaw,
    yLabel: isRaw ? "Share at or below" : "Running total",
    ...options,
    subtitle: sample.subtitle,
    steps: true,
  });
}
