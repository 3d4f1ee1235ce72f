// Sums, means, counts and running totals of a Series, and of a frame's rows or columns.
import { wholeNumber } from "../../core/check";
import { quoted } from "../../core/format";
import { groupsOf } from "../../core/groups";
import type { Cell } from "../../core/rows";
import {
  base,
  cellsOf,
  columnCells,
  deliver,
  frameOf,
  type Mends,
  type Methods,
  type Options,
  original,
  type Table,
  transposed,
  withCells,
} from "./danfo";
import { relabelled } from "./labels";
import { modesOf, running, SUMMARIES } from "./summaries";

/** As in danfo, a frame is taken row by row unless `axis` is 0. */
export function isByColumn(table: Table, options?: Options): boolean {
  return table.$isSeries || wholeNumber("axis", options?.axis ?? 1, 0, 1) === 0;
}

/** Applies `step` to each column or each row, with words for it to put in a message. */
function along<Result>(
  table: Table,
  method: string,
  options: Options | undefined,
  step: (cells: Cell[], doing: string) => Result,
): Result[] {
  return isByColumn(table, options)
    ? columnCells(table).map((cells, at) => step(cells, `${method} of ${quoted(table.columns[at])}`))
    : (table.values as Cell[][]).map((cells) => step(cells, `${method} along each row`));
}

function summarised(
  frame: Table,
  method: string,
  options?: Options,
  summary: (cells: Cell[], doing: string) => Cell = SUMMARIES[method],
): Table {
  const cells = along(frame, method, options, summary);
  return isByColumn(frame, options)
    ? relabelled(new base.Series(cells, { index: [...frame.columns] }))
    : new base.Series(cells, { index: [...frame.index] });
}

function runningTotals(table: Table, kind: string, options?: Options): Table | undefined {
  const lists = along(table, `A running ${kind}`, options, (cells, doing) => running(kind, cells, doing));
  const columns = isByColumn(table, options) ? lists : transposed(lists, table.columns.length);
  return deliver(table, withCells(table, columns), options);
}

function forEachSummary(method: (name: string) => Methods[string]): Methods {
  return Object.fromEntries(Object.keys(SUMMARIES).map((name) => [name, method(name)]));
}

const DESCRIPTION = ["count", "mean", "std", "min", "median", "max", "variance"];

export const aggregateMends: Mends = {
  frame: {
    ...forEachSummary((name) => (frame, options?: Options) => summarised(frame, name, options)),
    nUnique: (frame, axis?: number) => summarised(frame, "nUnique", { axis }),
    mode: (frame, options?: Options & { keep?: number }) =>
      summarised(frame, "mode", options, (cells) => {
        const modes = modesOf(cells);
        return modes[options?.keep ?? 0] ?? modes[0] ?? null;
      }),
    cumOps: (frame, kind: string, axis: number, inplace: boolean) =>
      runningTotals(frame, kind, { axis, inplace }),
    describe(frame) {
      const names = frame.columns.filter((_, at) => frame.$dtypes[at] !== "string");
      const described = names.map((name) => {
        const cells = cellsOf(frame, "describe", name);
        return DESCRIPTION.map((figure) =>
          SUMMARIES[figure === "variance" ? "var" : figure](cells, "describe"),
        );
      });
      return relabelled(frameOf(names, described, [...DESCRIPTION]));
    },
    apply(frame, step: (cells: Cell[]) => unknown, options?: Options) {
      const result = original(frame, "apply", step, options);
      return isByColumn(frame, options) ? relabelled(result) : result;
    },
    // Only `apply` still calls this. Without its missing values, a row's other cells would move to the left.
    $getDataByAxisWithMissingValuesRemoved: (frame, axis: number) =>
      axis === 0
        ? original(frame, "$getDataByAxisWithMissingValuesRemoved", axis)
        : (frame.values as Cell[][]).map((row) => [...row]),
  },
  series: {
    // A lone figure that cannot be had is NaN, since JavaScript's own arithmetic would take null for 0.
    ...forEachSummary((name) => (series) => along(series, name, undefined, SUMMARIES[name])[0] ?? NaN),
    mode: (series) => modesOf(series.values as Cell[]),
    cumOps: runningTotals,
    describe: (series) => relabelled(original(series, "describe")),
    valueCounts(series) {
      const groups = groupsOf(columnCells(series), series.index.length);
      const counts = groups.map(({ positions }) => positions.length);
      const index = groups.map(({ key }) => key[0]);
      const name = ["0", "count"].includes(series.columns[0]) ? "value" : series.columns[0];
      return relabelled(new base.Series(counts, { index, columns: ["count"] }), name);
    },
  },
};
