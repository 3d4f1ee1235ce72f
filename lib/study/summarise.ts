// Means with intervals for each group of rows that a user already has, tallied as a study's measures are.
import { knownKeys } from "../core/check";
import { InputError } from "../core/errors";
import { quoted } from "../core/format";
import { groupsOf } from "../core/groups";
import type { Cell } from "../core/rows";
import { gridOf, knownColumn, type Rows } from "../core/tidy";
import type { Estimate } from "../stats/intervals";
import { columnsOfEstimates } from "./measures";
import { estimateColumns, Tallier } from "./tally";

export interface SummariseOptions<By extends string, Of extends string> {
  /** The columns whose values make the groups. Without any, all the rows are one group. */
  readonly by?: By | readonly By[];
  /** Columns of numbers, or of true and false, whose mean is then a share. */
  readonly of?: Of | readonly Of[];
  /** A column such as `game`, where rows that have the same value are not independent. */
  readonly unit?: string;
}

/** `count` is the number of rows in the group. A mean leaves out those where its column is missing. */
export type GroupSummary<By extends string, Of extends string> = Record<By, Cell> & {
  count: number;
} & Estimate<Of>;

/** A row for each group, with the mean of each column of `of` and its 95% interval. */
export function summarise<By extends string = never, Of extends string = never>(
  rows: Rows,
  options: SummariseOptions<By, Of>,
): GroupSummary<By, Of>[] {
  knownKeys("the options of summarise", options, ["by", "of", "unit"]);
  const { names, lines } = gridOf(rows);
  // An empty list says nothing of its columns.
  if (lines.length === 0 && names.length === 0) return [];
  const [by, of, unit] = (["by", "of", "unit"] as const).map((option) =>
    [options[option] ?? []].flat().map((name) => knownColumn(names, option, name)),
  );
  const repeated = [...by, "count", ...columnsOfEstimates(of)].find(
    (name, at, all) => all.indexOf(name) < at,
  );
  if (repeated !== undefined)
    throw new InputError(
      `The summary would have two columns called ${quoted(repeated)}. Rename one, or leave it out.`,
    );
  const [keys, units, places] = [by, unit, of].map((chosen) => chosen.map((name) => names.indexOf(name)));
  const grouped = (members: Cell[][], columns: number[]): { key: Cell[]; members: Cell[][] }[] =>
    groupsOf(
      columns.map((place) => members.map((line) => line[place])),
      members.length,
    ).map(({ key, positions }) => ({
      key,
      members: positions.map((at) => members[at]),
    }));

  const groups = lines.length > 0 ? grouped(lines, keys) : [];
  return groups.map(({ key, members }) => {
    const tallier = new Tallier();
    const add = (line: Cell[]): void =>
      of.forEach((name, at) => {
        const cell = line[places[at]];
        if (typeof cell === "string")
          throw new InputError(`of must name columns of numbers, but ${quoted(name)} holds ${quoted(cell)}.`);
        tallier.addValue(name, cell);
      });
    const alike =
      units.length > 0 ? grouped(members, units).map((each) => each.members) : members.map((line) => [line]);
    for (const each of alike) {
      each.forEach(add);
      tallier.endUnit();
    }
    const group = Object.fromEntries(by.map((name, at) => [name, key[at]]));
    return { ...group, count: members.length, ...estimateColumns<Of>(tallier.result()) } as GroupSummary<
      By,
      Of
    >;
  });
}
