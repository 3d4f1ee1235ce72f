// Picking rows and columns. danfo mixes up labels and positions, and searches all the labels for each row. Here
// every choice becomes a list of positions, which its `iloc` takes rightly.
import { Chance } from "../../core/chance";
import { oneOf, wholeNumber } from "../../core/check";
import { InputError } from "../../core/errors";
import { quoted } from "../../core/format";
import { groupsOf, isMissing, positionsUpTo } from "../../core/groups";
import type { Cell } from "../../core/rows";
import { isTabular } from "../../core/tidy";
import { base, columnCells, deliver, type Mends, type Options, original, placeOf, type Table } from "./danfo";
import { aligned, labelsOf, positionsByLabel } from "./labels";

interface Choice {
  readonly rows?: unknown;
  readonly columns?: unknown;
}

function slice(table: Table, method: "iloc" | "loc", choice: Choice): Table {
  return original(table, method, table.$isSeries ? choice.rows : choice);
}

/** The rows at these positions, with their labels. No method writes into a row, so they need not be copied. */
export function take(table: Table, positions: readonly number[]): Table {
  const { values, index, columns, $dtypes, config } = table;
  return new (table.$isSeries ? base.Series : base.DataFrame)(
    positions.map((at) => values[at]),
    { index: positions.map((at) => index[at]), columns: [...columns], dtypes: $dtypes, config },
  );
}

function positionsWhere<Value>(
  values: readonly Value[],
  keep: (value: Value, at: number) => unknown,
): number[] {
  return positionsUpTo(values.length).filter((at) => keep(values[at], at));
}

const listOf = (given: unknown): unknown => (isTabular(given) ? given.values : given);
const isTruth = (cell: unknown): boolean => typeof cell === "boolean" || isMissing(cell);

function isCondition(given: unknown): boolean {
  const list = listOf(given);
  return Array.isArray(list) && list.length > 0 && list.every(isTruth);
}

/** A range such as `["2:5"]`, which danfo reads by itself. */
function isRange(list: unknown, names: readonly unknown[]): boolean {
  return Array.isArray(list) && list.length === 1 && /:/.test(list[0]) && !names.includes(list[0]);
}

function byPosition(table: Table, method: string, { rows, columns }: Choice): Table {
  if (isCondition(rows)) {
    const kept = positionsWhere(aligned(table, method, rows), Boolean);
    return columns === undefined ? take(table, kept) : byPosition(table, method, { rows: kept, columns });
  }
  const check = (what: string, list: unknown, count: number): void => {
    if (!Array.isArray(list) || isRange(list, [])) return;
    for (const at of list) wholeNumber(`A ${what} of ${method}`, at, 0, count - 1);
  };
  check("row", listOf(rows), table.index.length);
  check("column", columns, table.columns.length);
  return slice(table, "iloc", { rows, columns });
}

function labelled(table: Table, method: string, labels: readonly unknown[]): number[] {
  const positions = positionsByLabel(table);
  return labels.map((label) => {
    // danfo has a lone label written as text: a number as "3", and a word in a second pair of quotes.
    const spelt = typeof label === "string" && (/^['"`]/.test(label) ? label.slice(1, -1) : Number(label));
    const at = positions.get(label) ?? (spelt === false ? undefined : positions.get(spelt));
    if (at === undefined) throw new InputError(`No row has the label ${quoted(label)} for ${method}.`);
    return at;
  });
}

function byLabel(table: Table, { rows, columns }: Choice): Table {
  if (isRange(columns, table.columns)) return slice(byLabel(table, { rows }), "loc", { columns });
  if (isRange(rows, table.index)) return byLabel(slice(table, "loc", { rows }), { columns });
  return byPosition(table, "loc", {
    rows: rows === undefined || isCondition(rows) ? rows : labelled(table, "loc", [listOf(rows)].flat()),
    columns: columns === undefined ? undefined : [columns].flat().map((name) => placeOf(table, "loc", name)),
  });
}

export const selectMends: Mends = {
  both: {
    // danfo drew only from the first rows.
    async sample(table, count: number = 5, { seed = 1 }: { seed?: number } = {}) {
      const positions = positionsUpTo(table.index.length);
      const size = wholeNumber("A sample", count === -1 ? positions.length : count, 1, positions.length);
      const drawn = new Chance(String(seed), "sample").shuffle(positions).slice(0, size);
      return Object.assign(take(table, drawn), { $labels: labelsOf(table) });
    },
  },
  frame: {
    iloc: (table, choice: Choice) => byPosition(table, "iloc", choice),
    loc: byLabel,
    query(table, rows: unknown, options?: Options) {
      if (!Array.isArray(listOf(rows))) {
        throw new InputError(
          `query needs a condition such as games.column("turns").gt(50), not ${quoted(rows)}.`,
        );
      }
      // A column of counts would otherwise be read as positions.
      const odd = isTabular(rows) ? rows.values.find((cell) => !isTruth(cell)) : undefined;
      if (odd !== undefined)
        throw new InputError(`query needs true or false for each row, not ${quoted(odd)}.`);
      return deliver(table, byPosition(table, "query", { rows }), options);
    },
    at: (table, label: Cell, name: string) =>
      columnCells(table)[placeOf(table, "at", name)][table.index.indexOf(label)],
    drop(table, options: Options & { columns?: string | string[]; index?: Cell | Cell[] } = {}) {
      if ((options.columns === undefined) === (options.index === undefined))
        throw new InputError("drop needs columns or index, and not both.");
      const rows = new Set(labelled(table, "drop", [options.index ?? []].flat()));
      const columns = [options.columns ?? []].flat().map((name) => placeOf(table, "drop", name));
      const kept = {
        rows: positionsWhere(table.index, (_, at) => !rows.has(at)),
        columns: positionsWhere(table.columns, (_, at) => !columns.includes(at)),
      };
      return deliver(table, slice(table, "iloc", kept), options);
    },
    dropNa(table, options?: Options) {
      if (options?.axis !== 0) return original(table, "dropNa", options);
      const columns = positionsWhere(columnCells(table), (cells) => !cells.some(isMissing));
      return deliver(table, slice(table, "iloc", { columns }), options);
    },
  },
  series: {
    iloc: (table, rows: unknown) => byPosition(table, "iloc", { rows }),
    loc: (table, rows: unknown) => byLabel(table, { rows }),
    at: (table, label: Cell) => table.values[table.index.indexOf(label)],
    dropDuplicates(table, options?: Options & { keep?: string }) {
      const end = oneOf("keep", options?.keep ?? "first", ["first", "last"]) === "first" ? 0 : -1;
      const kept = groupsOf(columnCells(table), table.index.length).map(({ positions }) =>
        positions.at(end)!,
      );
      return deliver(
        table,
        take(
          table,
          kept.sort((a, b) => a - b),
        ),
        options,
      );
    },
  },
};
