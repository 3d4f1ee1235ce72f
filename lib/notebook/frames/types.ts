// What the mended frames take beyond danfo's own declarations, so that a cell that uses it compiles.
import type Groupby from "danfojs-node/dist/danfojs-base/aggregators/groupby";
import type DataFrame from "danfojs-node/dist/danfojs-base/core/frame";
import type Series from "danfojs-node/dist/danfojs-base/core/series";

export type { Groupby, Series };

export type Operand = string | number | boolean | readonly (string | number | boolean | null)[] | Series;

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
  }
}

declare module "danfojs-node/dist/danfojs-base/aggregators/groupby" {
  export default interface Groupby {
    col(columns: string): Groupby;
    getGroup(key: readonly (string | number | boolean | null)[]): DataFrame;
    median(): DataFrame;
  }
}
