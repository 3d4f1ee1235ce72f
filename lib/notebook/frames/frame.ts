import { createRequire } from "node:module";
import type DataFrame from "danfojs-node/dist/danfojs-base/core/frame";
import { gridOf, type Rows, tidy } from "../../core/tidy";

// A cell's variables must have types that the compiler can name, even where it cannot reach danfo by itself.
export type { DataFrame };
export type { Groupby, Series } from "./types";

/**
 * Rows as a danfo DataFrame, with danfo's faults mended. Left to itself, danfo would match values to columns by
 * the order of each row's keys.
 */
export function frame(rows: Rows): DataFrame {
  const { names, lines } = gridOf(rows);
  // danfo is slow to load, and `frame` is not async, so it is required here and not imported.
  const { MendedFrame } = createRequire(__filename)("./mend") as { MendedFrame: typeof DataFrame };
  return new MendedFrame(lines, { columns: names });
}

/**
 * A frame or a Series as plain rows. Labels that mean something, as those of `valueCounts()`, are the first column.
 * Unless `Shape` is given, cells are typed as loosely as a frame's columns are, so that arithmetic on them compiles.
 */
export function toRows<Shape extends object = Record<string, DataFrame[string]>>(table: Rows): Shape[] {
  return tidy(table) as Shape[];
}
