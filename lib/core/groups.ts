// Putting cells in order and rows in groups, the same way for frames and for statistics.
import type { Cell } from "./rows";

/** A missing value is null in tidy rows. Arithmetic and users' functions also produce NaN and undefined. */
export function isMissing(cell: unknown): boolean {
  return cell === null || cell === undefined || Number.isNaN(cell);
}

/** Orders numbers from low to high, false before true, and then text from a to z, ignoring case. */
export function compareCells(a: Cell, b: Cell): number {
  if (typeof a !== "string") return typeof b === "string" ? -1 : Number(a) - Number(b) || 0;
  if (typeof b !== "string") return 1;
  const [left, right] = [a.toUpperCase(), b.toUpperCase()];
  return left < right ? -1 : left > right ? 1 : 0;
}

/** 0, 1, 2… up to just below `count`. */
export function positionsUpTo(count: number): number[] {
  const positions: number[] = [];
  for (let at = 0; at < count; at++) positions.push(at);
  return positions;
}

export interface Group {
  /** Its value in each key column. */
  readonly key: Cell[];
  /** Where its rows are, in order. */
  readonly positions: number[];
}

function split({ key, positions }: Group, column: readonly Cell[], isRising: boolean): Group[] {
  const parts = new Map<Cell, number[]>();
  for (const at of positions) {
    const cell = isMissing(column[at]) ? null : column[at];
    const part = parts.get(cell);
    if (part) part.push(at);
    else parts.set(cell, [at]);
  }
  const cells = [...parts.keys()].filter((cell) => cell !== null);
  if (isRising && cells.every((cell) => typeof cell === "number")) cells.sort((a, b) => a - b);
  return [...cells, ...(parts.has(null) ? [null] : [])].map((cell) => ({
    key: [...key, cell],
    positions: parts.get(cell)!,
  }));
}

/**
 * Groups the rows that agree in every key column. In the first `rising` columns, numeric keys are sorted. Other keys
 * keep their order of first appearance, and a missing key is last.
 */
export function groupsOf(
  columns: readonly (readonly Cell[])[],
  rows: number,
  rising: number = Infinity,
): Group[] {
  const whole: Group = { key: [], positions: positionsUpTo(rows) };
  return columns.reduce(
    (groups, column, at) => groups.flatMap((group) => split(group, column, at < rising)),
    [whole],
  );
}
