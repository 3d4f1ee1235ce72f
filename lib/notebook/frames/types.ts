// What the mended frames take beyond danfo's own declarations, so that a cell that uses it compiles.
import type Groupby from "danfojs-node/dist/danfojs-base/aggregators/groupby";
import type DataFrame from "danfojs-node/dist/danfojs-base/core/frame";
import type Series from "danfojs-node/dist/danfojs-base/core/series";

export type { Groupby, Series };

export type Operand = string | number | boolean | readonly (string | number | boolean | null)[] | Series;

/** A frame's columns are not known to the compiler, so a row is typed as loosely as danfo types a column. */
export type LooseRow = DataFrame[string];

export interface MergeOptions {
  /** The columns that must agree. */
  readonly on: string | readonly string[];
  /** Whose rows stay when they have no partner. By default "inner": nobody's. */
  readonly how?: "inner" | "left" | "right" | "outer";
}

declare module "danfojs-node/dist/danfojs-base/core/series" {
  export default interface Series {
    eq(other: Operand): Series;
    ne(other: Operand): Series;
    lt(other: Operand): Series;
    le(other: Operand): Series;
    gt(other: Operand): Series;
    ge(other: Operand): Series;
    at(label: string | number | boolean): string | number | boolean | undefined;
  }
}

declare module "danfojs-node/dist/danfojs-base/core/frame" {
  export default interface DataFrame {
    eq(other: Operand, options?: { axis?: 0 | 1 }): DataFrame;
    ne(other: Operand, options?: { axis?: 0 | 1 }): DataFrame;
    /** Later columns break ties. Missing values come last either way. */
    sortValues(
      columns: string | readonly string[],
      options?: { ascending?: boolean | readonly boolean[]; inplace?: boolean },
    ): DataFrame;
    groupby(columns: string | readonly string[]): Groupby;
    /** Joins each row to the rows of `other` that agree with it in the columns `on`. */
    merge(other: DataFrame, options: MergeOptions): DataFrame;
    /** This frame's rows and then those of the others, matched by the columns' names. */
    concat(...others: DataFrame[]): DataFrame;
    /** The rows that pass a test, or have some values: `where({ size: 10, die: [4, 6] })`. */
    where(condition: ((row: LooseRow) => unknown) | Readonly<Record<string, Operand | null>>): DataFrame;
    /** These columns, each with its interval. */
    select(...columns: (string | readonly string[])[]): DataFrame;
    /** Adds or replaces columns, in turn. Each is a function of a row, a list, or one value for all. */
    assign(columns: Readonly<Record<string, ((row: LooseRow) => unknown) | Operand | null>>): DataFrame;
    /** Stacks some columns, with their intervals, as the columns `name` and `value`. */
    melt(
      columns: readonly string[] | Readonly<Record<string, string>>,
      name?: string,
      value?: string,
    ): DataFrame;
    firstRow(): LooseRow;
    lastRow(): LooseRow;
    /** The first row with the least value in a column. Missing values count only if there is no other. */
    rowWithMin(column: string): LooseRow;
    /** The first row with the greatest value in a column. Missing values count only if there is no other. */
    rowWithMax(column: string): LooseRow;
  }
}

declare module "danfojs-node/dist/danfojs-base/aggregators/groupby" {
  export default interface Groupby {
    col(columns: string): Groupby;
    getGroup(key: readonly (string | number | boolean | null)[]): DataFrame;
    median(): DataFrame;
  }
}
