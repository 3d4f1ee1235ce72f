import { InputError } from "../core/errors";
import { quoted } from "../core/format";
import type { Cell, Row } from "../core/rows";
import { column, type Rows, tidy } from "../core/tidy";

/** The tidy rows of a chart, which needs at least one. */
export function chartRows(rows: Rows): Row[] {
  const checked = tidy(rows);
  if (checked.length === 0) throw new InputError("A chart needs at least one row.");
  return checked;
}

export function numberColumn(rows: readonly Row[], option: string, name: unknown): string {
  const found = column(rows, option, name);
  const odd = rows.find((row) => row[found] !== null && typeof row[found] !== "number");
  if (!odd) return found;
  throw new InputError(
    `${option} must be a column of numbers, but ${quoted(found)} holds ${quoted(odd[found])}.`,
  );
}

/** The different values of a column, in order of first appearance. */
export function valuesOf(rows: readonly Row[], name: string): Cell[] {
  return [...new Set(rows.map((row) => row[name]))];
}

/** The places along an axis: the different values of a column, less the missing one. */
export function placesOf(rows: readonly Row[], name: string): Cell[] {
  return valuesOf(rows, name).filter((value) => value !== null);
}

export function isNumeric(values: readonly Cell[]): values is (number | null)[] {
  return values.every((value) => value === null || typeof value === "number");
}

/** The interval that a row gives for the estimate in column `name`. */
export function intervalOf(row: Row, name: string): [low: number, high: number] | null {
  const [low, high] = [row[`${name}Low`], row[`${name}High`]];
  return typeof low === "number" && typeof high === "number" ? [low, high] : null;
}

export function extent(values: readonly Cell[]): [least: number, most: number] {
  const numbers = values.filter((value) => typeof value === "number");
  return [
    numbers.reduce((a, b) => Math.min(a, b), Infinity),
    numbers.reduce((a, b) => Math.max(a, b), -Infinity),
  ];
}
