import { isObject } from "../core/check";
import { InputError } from "../core/errors";
import { between, quoted } from "../core/format";
import type { Cell, Row } from "../core/rows";
import { column } from "../core/tidy";
import { intervalOf, numberColumn, valuesOf } from "./columns";
import type { ChartOptions } from "./figure";
import { labelOf, literal, tooltipValue } from "./text";

export interface Point {
  readonly x: Cell;
  /** Null is a gap. */
  readonly y: number | null;
  readonly interval: readonly [low: number, high: number] | null;
  readonly note: string;
}

/** One line, or one colour of bars. */
export interface Series {
  readonly name: string;
  readonly column: string;
  readonly label: string;
  /** Its value in the `by` column, as text. */
  readonly group?: string;
  readonly points: readonly Point[];
}

const MOST_SERIES = 100;

/** The columns that `option` names, each with its label. */
function measuresOf(rows: readonly Row[], option: string, given: ChartOptions["y"]): [string, string][] {
  const pairs: unknown[][] = isObject(given) ? Object.entries(given) : [given].flat().map((name) => [name]);
  if (pairs.length === 0) throw new InputError(`${option} must name at least one column.`);
  return pairs.map(([name, label]) => {
    const found = numberColumn(rows, option, name);
    return [found, String(label ?? labelOf(found))];
  });
}

export function seriesOf(rows: readonly Row[], options: ChartOptions, yOption: string = "y"): Series[] {
  return seriesAlong(rows, column(rows, "x", options.x), options, yOption);
}

/** With no column `x`, every point's `x` is null. */
export function seriesAlong(
  rows: readonly Row[],
  x: string | undefined,
  options: Pick<ChartOptions, "y" | "by" | "note">,
  yOption: string,
): Series[] {
  const measures = measuresOf(rows, yOption, options.y);
  const by = options.by === undefined ? undefined : column(rows, "by", options.by);
  const note = options.note === undefined ? undefined : column(rows, "note", options.note);
  const groups = by === undefined ? [undefined] : valuesOf(rows, by);
  if (groups.length * measures.length > MOST_SERIES) {
    throw new InputError(`A chart can show at most ${MOST_SERIES} series, and this has more. Is "by" right?`);
  }
  return groups.flatMap((value) => {
    const group = value === undefined ? undefined : String(value ?? "n/a");
    const own = rows.filter(
      (row) => (x === undefined || row[x] !== null) && (by === undefined || row[by] === value),
    );
    return measures.map(([y, label], place) => ({
      name: group === undefined ? label : measures.length > 1 ? `${group}: ${label}` : group,
      column: y,
      label,
      group,
      points: own.map((row) => ({
        x: x === undefined ? null : row[x],
        y: row[y] as number | null,
        interval: row[y] === null ? null : intervalOf(row, y),
        note: note !== undefined && place === 0 ? String(row[note] ?? "") : "",
      })),
    }));
  });
}

/** Bars at the same place would hide each other. */
export function refuseRepeats(series: readonly Series[], x: string): void {
  for (const { points } of series) {
    const seen = new Set<Cell>();
    const again = points.find((point) => seen.size === seen.add(point.x).size);
    if (again)
      throw new InputError(`Two rows have ${quoted(again.x)} for ${quoted(x)}. Split them with "by".`);
  }
}

/** An estimate with its interval, for a tooltip. */
export function estimateText(value: Cell, interval: Point["interval"], isShare?: boolean): string {
  const write = (each: Cell): string => tooltipValue(each, isShare);
  return interval ? `${write(value)} (${between(interval, write)})` : write(value);
}

export function tooltips({ name, points }: Series, options: Omit<ChartOptions, "y">): string[] {
  return points.map(({ x, y, interval, note }) =>
    [
      `${options.xLabel ?? labelOf(options.x)}: ${tooltipValue(x)}`,
      `${name}: ${estimateText(y, interval, options.percent)}`,
      note,
    ]
      .filter(Boolean)
      .map(literal)
      .join("<br>"),
  );
}
