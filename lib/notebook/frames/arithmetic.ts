// Arithmetic and comparisons, cell by cell, in doubles. danfo takes null for 0, and gives a frame's cells to
// TensorFlow as 32-bit floats.
import { InputError } from "../../core/errors";
import { plural, quoted } from "../../core/format";
import { compareCells, isMissing } from "../../core/groups";
import type { Cell } from "../../core/rows";
import { isTabular } from "../../core/tidy";
import { isByColumn } from "./aggregate";
import {
  columnCells,
  deliver,
  type Mends,
  type Methods,
  type Options,
  type Table,
  transposed,
  withCells,
} from "./danfo";
import { aligned } from "./labels";
import { numberOf } from "./summaries";

type Operation = (cell: Cell, other: Cell, doing: string) => Cell;
/** The other side of an operation, at a row and a column. */
type Operand = (row: number, column: number) => Cell;

/** One value for each column: by name where the other side has the same names, and otherwise by position. */
function forColumns<Value>(
  table: Table,
  method: string,
  values: readonly Value[],
  names: readonly Cell[],
): Value[] {
  if (values.length !== table.columns.length) {
    const columns = plural(table.columns.length, "column");
    throw new InputError(`${method} needs a value for each of ${columns}, and was given ${values.length}.`);
  }
  const places = table.columns.map((name) => names.indexOf(name));
  return places.includes(-1) ? [...values] : places.map((place) => values[place]);
}

function operandOf(table: Table, method: string, given: unknown, options?: Options): Operand {
  if (given === null || given === undefined)
    throw new InputError(`${method} needs a value, not ${quoted(given)}. Find missing values with isNa().`);
  if (typeof given !== "object") return () => given as Cell;
  const other = isTabular(given) ? (given as unknown as Table) : undefined;
  if (other && !other.$isSeries) {
    const rows = aligned<Cell[]>(table, method, other);
    const columns = forColumns(table, method, transposed(rows, other.columns.length), other.columns);
    return (row, column) => columns[column][row];
  }
  if (isByColumn(table, options)) {
    const cells = aligned(table, method, given);
    return (row) => cells[row];
  }
  const cells = forColumns(table, method, (other?.values ?? given) as Cell[], other?.index ?? []);
  return (_, column) => cells[column];
}

function combined(table: Table, method: string, operation: Operation, other: Operand): Cell[][] {
  return columnCells(table).map((cells, column) => {
    const doing = `${method} of ${quoted(table.columns[column])}`;
    return cells.map((cell, row) => operation(cell, other(row, column), doing));
  });
}

function onNumbers(operation: (a: number, b: number) => number): Operation {
  return (cell, other, doing) => {
    if (isMissing(cell) || isMissing(other)) return null;
    const result = operation(numberOf(cell, doing), numberOf(other, doing));
    return Number.isNaN(result) ? null : result;
  };
}

const ARITHMETIC: Record<string, Operation> = {
  add: onNumbers((a, b) => a + b),
  sub: onNumbers((a, b) => a - b),
  mul: onNumbers((a, b) => a * b),
  div: onNumbers((a, b) => a / b),
  divNoNan: onNumbers((a, b) => (b === 0 ? 0 : a / b)),
  pow: onNumbers((a, b) => a ** b),
  mod: onNumbers((a, b) => a % b),
};

function comparison(holds: (cell: Cell, other: Cell) => boolean): Operation {
  return (cell, other) => !isMissing(cell) && !isMissing(other) && holds(cell, other);
}

const isText = (cell: Cell): boolean => typeof cell === "string";
const isSame = (a: Cell, b: Cell): boolean => (isText(a) || isText(b) ? a === b : Number(a) === Number(b));
/** Text is neither less nor more than a number. */
const ordered = (holds: (order: number) => boolean): Operation =>
  comparison((a, b) => isText(a) === isText(b) && holds(compareCells(a, b)));

const COMPARISONS: Record<string, Operation> = {
  eq: comparison(isSame),
  ne: comparison((a, b) => !isSame(a, b)),
  lt: ordered((order) => order < 0),
  le: ordered((order) => order <= 0),
  gt: ordered((order) => order > 0),
  ge: ordered((order) => order >= 0),
};

/** A method for each operation. `type` is that of its results, which an empty table could not otherwise tell. */
function methodsFor(operations: Record<string, Operation>, type: string): Methods {
  const method = (name: string) => (table: Table, other: unknown, options?: Options) => {
    const cells = combined(table, name, operations[name], operandOf(table, name, other, options));
    return deliver(
      table,
      withCells(
        table,
        cells,
        cells.map(() => type),
      ),
      options,
    );
  };
  return Object.fromEntries(Object.keys(operations).map((name) => [name, method(name)]));
}

/** Sets each cell against the one `other` rows before it (columns, if `axis` is 0), or against another table. */
function change(method: string, operation: Operation): Methods[string] {
  return (frame, other: unknown = 1, options?: Options) => {
    const columns = columnCells(frame);
    const before = (steps: number): Operand =>
      isByColumn(frame, options)
        ? (row, column) => columns[column - steps]?.[row]
        : (row, column) => columns[column][row - steps];
    const operand = typeof other === "number" ? before(other) : operandOf(frame, method, other, options);
    return deliver(frame, withCells(frame, combined(frame, method, operation, operand)), options);
  };
}

export const arithmeticMends: Mends = {
  both: { ...methodsFor(ARITHMETIC, "int32"), ...methodsFor(COMPARISONS, "boolean") },
  frame: {
    diff: change("diff", ARITHMETIC.sub),
    pctChange: change(
      "pctChange",
      onNumbers((now, before) => (before === 0 ? NaN : now / before - 1)),
    ),
  },
  series: {
    ...methodsFor({ minimum: onNumbers(Math.min), maximum: onNumbers(Math.max) }, "int32"),
    ...methodsFor({ and: (a, b) => Boolean(a && b), or: (a, b) => Boolean(a || b) }, "boolean"),
  },
};
