// Sorting: stable, with missing values last in either direction.
import { trueOrFalse } from "../../core/check";
import { compareCells, isMissing, positionsUpTo } from "../../core/groups";
import type { Cell } from "../../core/rows";
import { base, cellsOf, columnCells, deliver, type Mends, type Options, type Table } from "./danfo";
import { relabelled } from "./labels";
import { take } from "./select";

interface SortOptions extends Options {
  readonly ascending?: boolean | readonly boolean[];
}

/** A number for each cell that rises in the order wanted, so that the sort itself compares only numbers. */
function ranksOf(cells: readonly Cell[], ascending: boolean): number[] {
  const sign = ascending ? 1 : -1;
  if (!cells.some((cell) => typeof cell === "string")) return cells.map((cell) => sign * Number(cell ?? NaN));
  const values = [...new Set(cells)].filter((cell) => !isMissing(cell)).sort(compareCells);
  const ranks = new Map<Cell, number>();
  let rank = 0;
  values.forEach((value, at) => {
    if (at > 0 && compareCells(values[at - 1], value) !== 0) rank += sign;
    ranks.set(value, rank);
  });
  return cells.map((cell) => ranks.get(cell) ?? NaN);
}

export function orderOf(
  table: Table,
  columns: readonly Cell[][],
  { ascending = true }: SortOptions = {},
): number[] {
  // Stable sorts from the last column to the first leave the later ones to break ties.
  return columns.reduceRight<number[]>((order, cells, place) => {
    const ranks = ranksOf(
      cells,
      trueOrFalse("ascending", Array.isArray(ascending) ? ascending[place] : ascending),
    );
    const present = order.filter((at) => !Number.isNaN(ranks[at])).sort((a, b) => ranks[a] - ranks[b]);
    return present.concat(order.filter((at) => Number.isNaN(ranks[at])));
  }, positionsUpTo(table.index.length));
}

function sorted(table: Table, columns: readonly Cell[][], options?: SortOptions): Table | undefined {
  return deliver(table, take(table, orderOf(table, columns, options)), options);
}

/** The position of the first least or greatest value, or -1 if there is none. */
function extreme(series: Table, ascending: boolean): number {
  const [first] = orderOf(series, columnCells(series), { ascending });
  return isMissing(series.values[first]) ? -1 : first;
}

export const sortMends: Mends = {
  both: { sortIndex: (table, options?: SortOptions) => sorted(table, [table.index], options) },
  frame: {
    sortValues(table, by: string | string[], options?: SortOptions) {
      const columns = [by].flat().map((name) => cellsOf(table, "sortValues", name));
      return sorted(table, columns, options);
    },
  },
  series: {
    sortValues: (series, options?: SortOptions) => sorted(series, columnCells(series), options),
    argSort: (series, options?: SortOptions) =>
      relabelled(new base.Series(orderOf(series, columnCells(series), options), {})),
    argMin: (series) => extreme(series, true),
    argMax: (series) => extreme(series, false),
  },
};
