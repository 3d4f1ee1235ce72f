// Whatever a cell hands over as a table, checked and made into plain rows.
import { awaitHint, isObject, nearest, someText } from "./check";
import { InputError } from "./errors";
import { listed, printable, quoted } from "./format";
import { type Cell, columnsOf, type Row } from "./rows";

/** A danfo DataFrame or Series, known by its shape so that danfo need not be loaded. */
export interface Tabular {
  readonly columns: string[];
  readonly index: (string | number)[];
  readonly values: unknown[];
}

/** A list of rows, or a frame. */
export type Rows = readonly object[] | Tabular;

/** Identifies a frame's row labels, and is shared by frames made from it. Plain row numbers have no `name`. */
export interface Labels {
  readonly name?: string;
}

/** The heading of labels that were given no name, such as those of `describe()`. */
export const UNNAMED: string = " ";

export function isTabular(value: unknown): value is Tabular {
  return typeof value === "object" && value !== null && "$isSeries" in value;
}

/** What is missing or not finite is null, and a list becomes text. */
export function cellOf(value: unknown): Cell {
  if (typeof value === "number") return Number.isFinite(value) ? value : null;
  if (typeof value === "string" || typeof value === "boolean") return value;
  if (typeof value === "bigint") return String(value);
  if (value instanceof Date) return value.toJSON();
  return value === null || value === undefined ? null : (JSON.stringify(value) ?? null);
}

/** A table as lists. The names keep their order, where an object would move a column called "6" to the front. */
export interface Grid {
  readonly names: string[];
  readonly lines: Cell[][];
}

/** Named or text labels become the first column. Plain row numbers are left out. */
function gridOfFrame({ columns, index, values, $labels }: Tabular & { $labels?: Labels }): Grid {
  // danfo calls a nameless Series "0".
  const own = !Array.isArray(values[0]) && columns.join() === "0" ? ["value"] : columns.map(String);
  const heading = $labels?.name ?? (index.some((label) => typeof label === "string") ? UNNAMED : undefined);
  const lines = values.map((line) => (Array.isArray(line) ? line : [line]).map(cellOf));
  if (heading === undefined || own.includes(heading)) return { names: own, lines };
  return { names: [heading, ...own], lines: lines.map((line, at) => [cellOf(index[at]), ...line]) };
}

export function gridOf(rows: Rows): Grid {
  if (isTabular(rows)) return gridOfFrame(rows);
  if (!Array.isArray(rows)) {
    throw new InputError(`Expected a list of rows or a frame, not ${quoted(rows)}.${awaitHint(rows)}`);
  }
  for (const row of rows) {
    if (isObject(row)) continue;
    throw new InputError(
      `Each row must be an object such as { size: 10 }, not ${quoted(row)}.${awaitHint(row)}`,
    );
  }
  const names = columnsOf(rows);
  const lines = rows.map((row) => names.map((name) => (Object.hasOwn(row, name) ? cellOf(row[name]) : null)));
  return { names, lines };
}

export function rowsOf({ names, lines }: Grid): Row[] {
  // Filling copies of one row is several times quicker than building each anew.
  const blank: Row = Object.fromEntries(names.map((name) => [name, null]));
  return lines.map((line) => {
    const row = { ...blank };
    names.forEach((name, at) => (row[name] = line[at]));
    return row;
  });
}

/** A copy in which every row has every column. */
export function tidy(rows: Rows): Row[] {
  return rowsOf(gridOf(rows));
}

/** The name that `option` gives, which must be one of `columns`. */
export function knownColumn(columns: readonly string[], option: string, name: unknown): string {
  const wanted = someText(option, name);
  if (columns.includes(wanted)) return wanted;
  const near = nearest(wanted, columns);
  const guess = near === undefined ? "" : ` Did you mean ${quoted(near)}?`;
  const real = columns.length > 0 ? `The columns are ${printable(listed(columns))}.` : "There are none.";
  throw new InputError(`The rows have no column ${quoted(wanted)} for ${option}.${guess} ${real}`);
}

/** The column that `option` names, which the tidy rows must have. */
export function column(rows: readonly Row[], option: string, name: unknown): string {
  return knownColumn(Object.keys(rows[0]), option, name);
}
