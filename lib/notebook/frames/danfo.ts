// danfo's classes as the mends see them, and the few steps that every mend takes.
import { createRequire } from "node:module";
import { positionsUpTo } from "../../core/groups";
import type { Cell } from "../../core/rows";
import { knownColumn, type Labels } from "../../core/tidy";
import { requireDeferring } from "./deferred";

/** A DataFrame or a Series. */
export interface Table {
  readonly $isSeries: boolean;
  $labels?: Labels;
  $dtypes: string[];
  readonly columns: string[];
  readonly index: Cell[];
  /** A frame's rows, or a Series' cells. */
  readonly values: Cell[][] | Cell[];
  readonly getColumnData: Cell[][];
  readonly config: object;
  copy(): Table;
  /** A frame's only. */
  addColumn(name: string, values: unknown): Table;
  $setInternalColumnDataProperty?(): void;
}

export interface Options {
  readonly inplace?: boolean;
  readonly axis?: number;
}

export interface TableClass {
  new (values: unknown[], options: object): Table;
  readonly prototype: Table;
}

const load = createRequire(__filename);
const inBase = (file: string): string => `danfojs-node/dist/danfojs-base/${file}`;

/** The package's own exports. Its frames can write files, but every frame derived from one is of the base class. */
export const node: { DataFrame: TableClass; Series: TableClass; toCSV: Method; toJSON: Method } =
  requireDeferring("danfojs-node", ["mathjs", "xlsx"]);
export const base: {
  DataFrame: TableClass;
  Series: TableClass;
  Utils: { prototype: object };
  concat: Method;
} = load(inBase("index"));
export const Groupby: { prototype: object } = load(inBase("aggregators/groupby")).default;

type Method = (...args: unknown[]) => unknown;

/** Methods by name. Each takes as its first argument the object that it was called on. */
export type Methods<This = Table> = Record<string, (self: This, ...args: never[]) => unknown>;

/** The methods to replace in both classes, and in each alone. */
export interface Mends {
  readonly both?: Methods;
  readonly frame?: Methods;
  readonly series?: Methods;
}

/** The methods that a prototype has now, with those that it inherits. */
export function methodsOf(prototype: object): Record<string, Method> {
  if (prototype === Object.prototype) return {};
  const own = Object.entries(Object.getOwnPropertyDescriptors(prototype))
    .filter(([name, { value }]) => typeof value === "function" && name !== "constructor")
    .map(([name, { value }]) => [name, value]);
  return { ...methodsOf(Object.getPrototypeOf(prototype)), ...Object.fromEntries(own) };
}

const [frameMethods, seriesMethods] = [base.DataFrame, base.Series].map(({ prototype }) =>
  methodsOf(prototype),
);

/** Calls a method as danfo wrote it. */
export function original<Result = Table>(table: Table, method: string, ...args: unknown[]): Result {
  return (table.$isSeries ? seriesMethods : frameMethods)[method].apply(table, args) as Result;
}

/** The cells of each column. They are the table's own, so they must not be changed. */
export function columnCells(table: Table): Cell[][] {
  if (table.$isSeries) return [table.values as Cell[]];
  return table.values.length > 0 ? table.getColumnData : table.columns.map(() => []);
}

/** Where the column is that was given to `method`. */
export function placeOf(table: Table, method: string, name: unknown): number {
  return table.columns.indexOf(knownColumn(table.columns, method, name));
}

export function cellsOf(table: Table, method: string, name: unknown): Cell[] {
  return columnCells(table)[placeOf(table, method, name)];
}

/** Rows from columns, or columns from rows. */
export function transposed(lists: readonly (readonly Cell[])[], length: number): Cell[][] {
  // Each list is read once, from end to end. The rows of a sorted frame lie all over memory.
  const turned = positionsUpTo(length).map(() => new Array<Cell>(lists.length));
  lists.forEach((list, place) => {
    for (let at = 0; at < length; at++) turned[at][place] = list[at];
  });
  return turned;
}

export function frameOf(columns: string[], cells: readonly (readonly Cell[])[], index?: Cell[]): Table {
  return new base.DataFrame(transposed(cells, index?.length ?? cells[0]?.length ?? 0), { columns, index });
}

/** A table with the same labels and column names, and other cells. */
export function withCells(table: Table, cells: Cell[][], dtypes: string[] = table.$dtypes): Table {
  const { columns, index, config } = table;
  const options = { columns: [...columns], index: [...index], dtypes: [...dtypes], config };
  return table.$isSeries
    ? new base.Series(cells[0], options)
    : new base.DataFrame(transposed(cells, index.length), options);
}

/** Gives the result, or with `inplace` turns the table into it and gives nothing. */
export function deliver(table: Table, result: Table, options?: Options): Table | undefined {
  if (!options?.inplace) return result;
  Object.assign(table, result, { $labels: table.$labels });
  table.$setInternalColumnDataProperty?.();
  return undefined;
}
