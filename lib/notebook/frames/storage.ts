// How a table holds its cells. danfo guesses types from the first rows and lets them go stale, and its frames share
// rows, so that a change to one reaches others.
import { isMissing, positionsUpTo } from "../../core/groups";
import type { Cell } from "../../core/rows";
import {
  base,
  cellsOf,
  columnCells,
  deliver,
  type Mends,
  type Methods,
  methodsOf,
  type Options,
  original,
  placeOf,
  type Table,
  transposed,
  withCells,
} from "./danfo";
import { aligned } from "./labels";

/** The type of a column, which is the `claimed` one for as long as the cells allow. "float32" holds doubles. */
function typeOf(cells: readonly unknown[], claimed?: string): string {
  let [booleans, numbers, others, whole] = [0, 0, 0, true];
  for (let at = 0; at < cells.length; at++) {
    const cell = cells[at];
    if (typeof cell === "string") return "string";
    whole &&= typeof cell === "number" && cell === (cell | 0);
    if (isMissing(cell)) continue;
    if (typeof cell === "number") numbers++;
    else if (typeof cell === "boolean") booleans++;
    else others++;
  }
  if (others > 0) return cells.some((cell) => cell instanceof Date) ? "datetime" : "string";
  if (booleans > 0) return numbers > 0 ? "string" : "boolean";
  if (numbers === 0) return claimed ?? "float32";
  return whole && claimed !== "float32" ? "int32" : "float32";
}

function setTypes(table: Table, claimed: readonly string[] = []): void {
  const columns = table.values.length > 0 || table.$isSeries ? columnCells(table) : claimed.map(() => []);
  table.$dtypes = columns.map((cells, at) => typeOf(cells, claimed[at]));
}

function withColumn(table: Table, method: string, name: string, values: unknown): Table {
  const place = placeOf(table, method, name);
  const cells = aligned(table, method, values);
  const types = table.$dtypes.with(place, typeOf(cells));
  return withCells(table, columnCells(table).with(place, cells), types);
}

export const storageMends: Mends = {
  both: {
    $setDtypes: setTypes,
    $setValues(table, ...args: unknown[]) {
      const before = table.$dtypes;
      original(table, "$setValues", ...args);
      setTypes(table, table.values.length > 0 ? [] : before);
    },
    copy: (table) => withCells(table, table.$isSeries ? [[...columnCells(table)[0]]] : columnCells(table)),
  },
  frame: {
    // danfo makes each column a property, so one called `mean`, `index` or `values` would break the frame.
    $setInternalColumnDataProperty(table) {
      for (const name of table.columns) {
        if (name && !(name in table)) original(table, "$setInternalColumnDataProperty", String(name));
      }
    },
    $getColumnData(table, name: string, asSeries: boolean = true) {
      const cells: Cell[] = [...cellsOf(table, "column", name)];
      if (!asSeries) return cells;
      const dtypes = [table.$dtypes[table.columns.indexOf(name)]];
      return new base.Series(cells, { columns: [name], dtypes, index: [...table.index] });
    },
    $setColumnData: (table, name: string, values: unknown) =>
      deliver(table, withColumn(table, name, name, values), { inplace: true }),
    addColumn(table, name: string, values: unknown, options?: Options) {
      if (table.columns.includes(name))
        return deliver(table, withColumn(table, "addColumn", name, values), options);
      const result = original(table, "addColumn", name, aligned(table, "addColumn", values), {
        ...options,
        inplace: false,
      });
      // danfo lists the new column's type last, wherever the column goes.
      setTypes(
        result,
        result.columns.map((each) => table.$dtypes[table.columns.indexOf(each)]),
      );
      return deliver(table, result, options);
    },
  },
};

const { is1DArray } = methodsOf(base.Utils.prototype);

export const utilityMends: Methods<object> = {
  // An empty range was an error, and so was nearly everything done to an empty frame.
  range: (_, first: number, last: number) => positionsUpTo(last - first + 1).map((at) => first + at),
  transposeArray: (_, lists: Cell[][]) =>
    Array.isArray(lists[0]) ? transposed(lists, lists[0].length) : lists,
  // A function given to `map` may leave the first cell undefined.
  is1DArray: (utilities, list: unknown[]) =>
    is1DArray.call(utilities, list) || (Array.isArray(list) && list.length > 0 && list[0] === undefined),
};
