// A table as text. danfo's CSV has no quotes, and only a frame that no method has touched can be written at all.
import { inspect } from "node:util";
import { csvLines } from "../../core/csv";
import type { Cell } from "../../core/rows";
import { cellOf, gridOf, rowsOf, type Tabular } from "../../core/tidy";
import { tableOf } from "../table";
import { type Methods, node, original, type Table } from "./danfo";

export const writeMends: Methods = {
  toCSV({ $isSeries, columns, values }, options?: { sep?: string }) {
    const field = (cell: Cell): Cell =>
      typeof cell === "string" ? csvLines([[cell]], options?.sep).slice(0, -1) : cellOf(cell);
    const fields = values.map((line) => (Array.isArray(line) ? line.map(field) : field(line)));
    return node.toCSV({ $isSeries, columns: columns.map(field), values: fields }, options);
  },
  // danfo cannot draw its box round an empty Series.
  toString: (table: Table) => (table.values.length > 0 ? original(table, "toString") : "(no rows)"),
  toJSON: (table, options?: object) => node.toJSON(table, options),
  [inspect.custom](table: Table) {
    const grid = gridOf(table as Tabular);
    return tableOf(rowsOf(grid), {}, grid.names)["text/plain"];
  },
};
