// Putting frames together. danfo's own functions run keys together as text, and `concat` changes its first frame.
import { knownKeys, oneOf } from "../../core/check";
import { InputError } from "../../core/errors";
import { quoted } from "../../core/format";
import { groupsOf } from "../../core/groups";
import type { Cell } from "../../core/rows";
import { isTabular } from "../../core/tidy";
import {
  cellsOf,
  columnCells,
  deliver,
  frameOf,
  type Mends,
  type Options,
  original,
  type Table,
} from "./danfo";
import { relabelled } from "./labels";
import type { MergeOptions } from "./types";

function checked(method: string, table: Table): Table {
  if (isTabular(table)) return table;
  throw new InputError(`${method} needs a frame, not ${quoted(table)}. Make one with frame(rows).`);
}

/** The rows of each table in turn. A column that one of them lacks is missing there. */
export function stacked(tables: readonly Table[]): Table {
  const names = [...new Set(tables.flatMap((table) => checked("concat", table).columns))];
  const cells = names.map((name) =>
    tables.flatMap((table) => columnCells(table)[table.columns.indexOf(name)] ?? table.index.map(() => null)),
  );
  return relabelled(frameOf(names, cells));
}

/** For each row of the first table, the rows of the second with its key. A missing key matches nothing. */
function partnersOf(keys: readonly Cell[][], firstRows: number, secondRows: number): number[][] {
  const partners: number[][] = [];
  for (const { key, positions } of groupsOf(keys, firstRows + secondRows)) {
    const found = key.includes(null)
      ? []
      : positions.filter((at) => at >= firstRows).map((at) => at - firstRows);
    for (const at of positions) if (at < firstRows) partners[at] = found;
  }
  return partners;
}

/** Rows keep the left frame's order, and those that only the right one has come last. */
export function merged(left: Table, right: Table, options: MergeOptions): Table {
  knownKeys("the options of merge", options, ["on", "how"]);
  const how = oneOf("how", options.how ?? "inner", ["inner", "left", "right", "outer"]);
  const on = [options.on].flat();
  const keys = on.map((name) =>
    [left, checked("merge", right)].flatMap((side) => cellsOf(side, "merge", name)),
  );
  const partners = partnersOf(keys, left.index.length, right.index.length);
  const NONE = -1;
  const alone = how === "left" || how === "outer" ? [NONE] : [];
  const pairs = partners.flatMap((found, at) =>
    (found.length > 0 ? found : alone).map((other) => [at, other]),
  );
  if (how === "right" || how === "outer") {
    const paired = new Set(pairs.map(([, other]) => other));
    for (const at of right.index.keys()) if (!paired.has(at)) pairs.push([NONE, at]);
  }
  const names = [...on];
  const columns = keys.map((cells) =>
    pairs.map(([at, other]) => cells[at === NONE ? left.index.length + other : at]),
  );
  [left, right].forEach((table, side) =>
    columnCells(table).forEach((cells, place) => {
      const own = table.columns[place];
      if (on.includes(own)) return;
      let name = own;
      for (let copy = 1; names.includes(name); copy++) name = `${own}_${copy}`;
      names.push(name);
      columns.push(pairs.map((pair) => cells[pair[side]] ?? null));
    }),
  );
  return relabelled(frameOf(names, columns));
}

export const joinMends: Mends = {
  frame: {
    merge: merged,
    concat: (frame, ...others: Table[]) => stacked([frame, ...others]),
    append(frame, rows: Table, labels: unknown, options?: Options) {
      const hasSameNames = isTabular(rows) && rows.columns.every((name) => frame.columns.includes(name));
      const inOrder =
        hasSameNames && !rows.$isSeries ? original(rows, "loc", { columns: frame.columns }) : rows;
      return deliver(frame, original(frame, "append", inOrder, [labels].flat()), options);
    },
  },
};
