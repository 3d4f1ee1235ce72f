// How each of some columns grows with another, as rows.
import { knownKeys } from "../core/check";
import { InputError } from "../core/errors";
import { quoted } from "../core/format";
import { groupsOf } from "../core/groups";
import type { Cell, Row } from "../core/rows";
import { column, type Rows, tidy } from "../core/tidy";
import { fitPower } from "../stats/fit";
import { type Estimate, withInterval } from "../stats/intervals";

export interface PowerLawOptions<By extends string> {
  readonly x: string;
  /** A column, or a list of them. */
  readonly y: string | readonly string[];
  /** A column whose values split the rows into groups, each with its own fit. */
  readonly by?: By;
}

/** `from` and `to` are the least and the greatest `x` that were fitted. */
export type PowerLaw<By extends string> = Record<By, Cell> &
  Estimate<"slope"> & { x: string; y: string; from: number | null; to: number | null };

function lawOf(rows: readonly Row[], x: string, y: string): PowerLaw<never> {
  const known = rows.filter((row) => row[x] !== null && row[y] !== null);
  const [xs, ys] = [x, y].map((name) => known.map((row) => row[name] as number));
  const fit = new Set(xs).size > 1 ? fitPower(xs, ys) : undefined;
  const rising = [...xs].sort((a, b) => a - b);
  const span = { from: rising[0] ?? null, to: rising.at(-1) ?? null };
  return { x, y, ...withInterval("slope", fit?.slope, fit?.ci95), ...span };
}

/** A row for each group and each `y`, with the slope b of y ∝ xᵇ. It is null if under two values of `x` have a `y`. */
export function powerLaws<By extends string = never>(
  given: Rows,
  options: PowerLawOptions<By>,
): PowerLaw<By>[] {
  knownKeys("the options of powerLaws", options, ["x", "y", "by"]);
  const rows = tidy(given);
  if (rows.length === 0) return [];
  const x = column(rows, "x", options.x);
  const ys = [options.y].flat().map((name) => column(rows, "y", name));
  const by = options.by === undefined ? [] : [column(rows, "by", options.by)];
  const keys = by.map((name) => rows.map((row) => row[name]));
  return groupsOf(keys, rows.length).flatMap(({ key, positions }) => {
    const members = positions.map((at) => rows[at]);
    return ys.map((y) => {
      const law = lawOf(members, x, y);
      if (by.some((name) => name in law))
        throw new InputError(`The fits have a column ${quoted(by[0])} of their own. Rename yours.`);
      return { ...Object.fromEntries(by.map((name) => [name, key[0]])), ...law } as PowerLaw<By>;
    });
  });
}
