// Changing each cell by itself. danfo makes 0 or "null" of a missing value, refuses 0 as a replacement, and writes
// into the frame that it was asked to copy.
import { oneOf, wholeNumber } from "../../core/check";
import { InputError } from "../../core/errors";
import { quoted } from "../../core/format";
import { isMissing } from "../../core/groups";
import type { Cell } from "../../core/rows";
import { columnCells, deliver, type Mends, type Options, placeOf, type Table, withCells } from "./danfo";
import { numberOf } from "./summaries";

interface CellOptions extends Options {
  /** By default, all of them. */
  readonly columns?: readonly string[];
}

function changed(
  table: Table,
  method: string,
  options: CellOptions | undefined,
  change: (cell: Cell, column: string) => Cell,
  type?: string,
): Table | undefined {
  const places = [options?.columns ?? table.columns].flat().map((name) => placeOf(table, method, name));
  const columns = columnCells(table).map((cells, at) =>
    places.includes(at) ? cells.map((cell) => change(cell, table.columns[at])) : cells,
  );
  const types = table.$dtypes.map((own, at) => (type && places.includes(at) ? type : own));
  return deliver(table, withCells(table, columns, types), options);
}

const CASTS: Record<string, (cell: Cell) => Cell> = {
  float32: Number,
  int32: (cell) => (typeof cell === "string" ? parseInt(cell) : Math.trunc(Number(cell))),
  string: String,
  boolean: Boolean,
  undefined: () => null,
};

function cast(table: Table, type: string, options?: CellOptions): Table | undefined {
  const convert = CASTS[oneOf("The type", type, Object.keys(CASTS))];
  return changed(table, "asType", options, (cell) => (isMissing(cell) ? null : convert(cell)), type);
}

export const cellMends: Mends = {
  both: {
    isNa: (table) => changed(table, "isNa", undefined, isMissing, "boolean"),
    abs: (table, options?: Options) =>
      changed(table, "abs", options, (cell, name) =>
        isMissing(cell) ? null : Math.abs(numberOf(cell, `abs of ${quoted(name)}`)),
      ),
    round(table, digits: number = 1, options?: Options) {
      wholeNumber("The decimals of round", digits, 0, 100);
      return changed(table, "round", options, (cell) =>
        typeof cell === "number" ? Number(cell.toFixed(digits)) : cell,
      );
    },
    replace(table, old: Cell, fresh: Cell, options?: CellOptions) {
      if (fresh === undefined) throw new InputError("replace needs the old value and the new one.");
      const isOld = isMissing(old) ? isMissing : (cell: Cell): boolean => cell === old;
      return changed(table, "replace", options, (cell) => (isOld(cell) ? fresh : cell));
    },
    fillNa(table, fill: Cell | Cell[], options?: CellOptions) {
      const names = options?.columns ?? [];
      if (Array.isArray(fill) ? fill.length !== names.length : isMissing(fill))
        throw new InputError("fillNa needs a value, or a list with a value for each of its columns.");
      const fillFor = (name: string): Cell => (Array.isArray(fill) ? fill[names.indexOf(name)] : fill);
      return changed(table, "fillNa", options, (cell, name) => (isMissing(cell) ? fillFor(name) : cell));
    },
  },
  frame: {
    asType: (frame, name: string, type: string, options?: Options) =>
      cast(frame, type, { ...options, columns: [name] }),
  },
  series: { asType: cast },
};
