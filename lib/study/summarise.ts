// Means with intervals for each group of a user's rows. They are tallied in the same way as a study's measures.
import { knownKeys } from "../core/check";
import { InputError } from "../core/errors";
import { quoted } from "../core/format";
import { groupsOf } from "../core/groups";
import type { Cell } from "../core/rows";
import { gridOf, knownColumn, type Rows } from "../core/tidy";
import type { Estimate } from "../stats/intervals";
import { columnsOfEstimates } from "./measures";
import { estimateColumns, Tallier, type Tally } from "./tally";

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

type Line = Cell[];

/** The lines that agree in the columns at `places`. */
function groupedBy(lines: Line[], places: readonly number[]): { key: Cell[]; members: Line[] }[] {
  const columns = places.map((place) => lines.map((line) => line[place]));
  return groupsOf(columns, lines.length).map(({ key, positions }) => ({
    key,
    members: positions.map((at) => lines[at]),
  }));
}

/** Tallies the columns `names`, which are at `places`. Each unit is a list of lines that are not independent. */
function tallyOf(units: readonly Line[][], names: readonly string[], places: readonly number[]): Tally {
  const tallier = new Tallier();
  for (const unit of units) {
    for (const line of unit) {
      names.forEach((name, at) => {
        const cell = line[places[at]];
        if (typeof cell === "string")
          throw new InputError(`of must name columns of numbers, but ${quoted(name)} holds ${quoted(cell)}.`);
        tallier.addValue(name, cell);
      });
    }
    tallier.endUnit();
  }
  return tallier.result();
}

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
  if (lines.length === 0) return [];
  const placesOf = (chosen: string[]): number[] => chosen.map((name) => names.indexOf(name));
  return groupedBy(lines, placesOf(by)).map(({ key, members }) => {
    const units =
      unit.length > 0
        ? groupedBy(members, placesOf(unit)).map((each) => each.members)
        : members.map((line) => [line]);
    const keys = Object.fromEntries(by.map((name, at) => [name, key[at]]));
    const estimates = estimateColumns<Of>(tallyOf(units, of, placesOf(of)));
    return { ...keys, count: members.length, ...estimates } as GroupSummary<By, Of>;
  });
}
