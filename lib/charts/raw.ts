// Charts of raw values, with a row for each game or move, where the others take a row for each estimate.
import { isObject } from "../core/check";
import { InputError } from "../core/errors";
import { decimal, listed, plural, quoted } from "../core/format";
import { groupsOf } from "../core/groups";
import type { Cell, Row } from "../core/rows";
import { column } from "../core/tidy";
import { isNumeric } from "./columns";
import type { ChartOptions } from "./figure";
import { type Point, type Series, seriesAlong } from "./series";

export interface Sample {
  /** Each has only the points that can be drawn. */
  readonly series: Series[];
  /** The chart's own, followed by how many rows were left out. */
  readonly subtitle?: string;
}

export type SampleOptions = Pick<ChartOptions, "y" | "by" | "note" | "subtitle" | "logX" | "logY"> & {
  readonly x?: string;
};

/** The rows in the order of their groups. In the columns `counted`, true is 1 and false 0. */
function prepared(rows: readonly Row[], counted: readonly string[], by?: string): Row[] {
  const keys = by === undefined ? [] : [rows.map((row) => row[by])];
  const ordered = groupsOf(keys, rows.length).flatMap(({ positions }) => positions.map((at) => rows[at]));
  const truths = counted.filter((name) => rows.some((row) => typeof row[name] === "boolean"));
  if (truths.length === 0) return ordered;
  const asNumber = (cell: Cell): Cell => (typeof cell === "boolean" ? Number(cell) : cell);
  return ordered.map((row) => ({
    ...row,
    ...Object.fromEntries(truths.map((name) => [name, asNumber(row[name])])),
  }));
}

/** `yOption` is the option that named the values. */
export function sampleOf(rows: readonly Row[], options: SampleOptions, yOption: string = "y"): Sample {
  const { x, y, logX, logY } = options;
  const names = isObject(y) ? Object.keys(y) : [y].flat();
  const by = options.by === undefined ? undefined : column(rows, "by", options.by);
  const all = seriesAlong(prepared(rows, names as string[], by), x, options, yOption);
  const isDrawn = (point: Point): boolean =>
    point.y !== null && !(logY && point.y <= 0) && !(logX && Number(point.x) <= 0);
  const series = all
    .map((each) => ({ ...each, points: each.points.filter(isDrawn) }))
    .filter(({ points }) => points.length > 0);
  const needed = [...new Set([x ?? [], names].flat())].map(quoted);
  const value = logX || logY ? "value that a log axis can show" : "value";
  if (series.length === 0) throw new InputError(`No row has a ${value} for ${listed(needed)}.`);
  const given = rows.length * names.length;
  const lost = series.reduce((count, { points }) => count - points.length, given);
  const remark = `Left out, with no ${value}: ${decimal(lost)} of ${plural(given, names.length > 1 ? "cell" : "row")}`;
  const own = options.subtitle ? `${String(options.subtitle).replace(/\.$/, "")}. ` : "";
  return { series, subtitle: lost > 0 ? own + remark : options.subtitle };
}

/** The different values of `x`: numbers rising, and anything else in order of first appearance. */
export function categoriesOf(series: readonly Series[]): Cell[] {
  const places = [...new Set(series.flatMap(({ points }) => points.map(({ x }) => x)))];
  return isNumeric(places) ? places.sort((a, b) => a! - b!) : places;
}

/** The cell that says which series a row of a chart's CSV belongs to. */
export function groupCell({ group }: Series, by?: string): Row {
  return by === undefined ? {} : { [by]: group ?? null };
}
