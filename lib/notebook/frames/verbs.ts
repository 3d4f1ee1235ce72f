// The methods that danfo lacks: those that speak of whole rows, or keep an estimate with its interval.
import { awaitHint, isObject, someText } from "../../core/check";
import { InputError } from "../../core/errors";
import { quoted } from "../../core/format";
import { isMissing, positionsUpTo } from "../../core/groups";
import type { Cell, Row } from "../../core/rows";
import { cellOf, isTabular, type Tabular, tidy } from "../../core/tidy";
import { cellsOf, frameOf, type Methods, type Table, transposed } from "./danfo";
import { relabelled } from "./labels";
import { take } from "./select";
import { orderOf } from "./sort";

const ENDS = ["Low", "High"];

function rowsIn(table: Table): Row[] {
  return tidy(table as Tabular);
}

function rowAt(table: Table, position: number): Row | undefined {
  return table.index.length > 0 ? rowsIn(take(table, [position]))[0] : undefined;
}

/** A frame of an empty list has no columns, so no name can be checked against it. */
function isBlank(table: Table): boolean {
  return table.columns.length === 0;
}

function entriesOf(method: string, given: unknown, example: string): [string, unknown][] {
  if (isObject(given) && !isTabular(given)) return Object.entries(given);
  const what = isTabular(given) ? "a frame's column" : quoted(given);
  throw new InputError(`${method} needs ${example}, not ${what}.${awaitHint(given)}`);
}

/** The rows for a user's function. A misspelt column is an error, where it would silently be undefined. */
function guardedRows(table: Table, method: string): Row[] {
  const guard: ProxyHandler<Row> = {
    get(row, name) {
      if (typeof name === "string" && !(name in row) && name !== "toJSON") cellsOf(table, method, name);
      return Reflect.get(row, name);
    },
  };
  return rowsIn(table).map((row) => new Proxy(row, guard));
}

function where(table: Table, condition: unknown): Table {
  let positions = positionsUpTo(table.index.length);
  if (typeof condition === "function") {
    const rows = guardedRows(table, "where");
    const isKept = (at: number): boolean => Boolean(answerOf("where", condition(rows[at])));
    return take(table, positions.filter(isKept));
  }
  const wanted = entriesOf("where", condition, "a function of a row, or values such as { size: 10 }");
  for (const [name, values] of isBlank(table) ? [] : wanted) {
    const cells = cellsOf(table, "where", name);
    const allowed = new Set([isTabular(values) ? values.values : values].flat().map(cellOf));
    positions = positions.filter((at) => allowed.has(isMissing(cells[at]) ? null : cells[at]));
  }
  return take(table, positions);
}

function answerOf(method: string, answer: unknown): unknown {
  if (answer instanceof Promise) throw new InputError(`The function for ${method} must not be async.`);
  return answer;
}

function select(table: Table, ...given: (string | string[])[]): Table {
  if (isBlank(table)) return table.copy();
  const names = given.flat().flatMap((name) => {
    const ends = ENDS.map((end) => name + end).filter((each) => table.columns.includes(each));
    // These two say how to read an estimate, so they stay with it.
    const notes = [...(name === "turns" ? ["longTail"] : []), ...(ends.length > 0 ? ["percentiles"] : [])];
    return [name, ...ends, ...notes.filter((each) => table.columns.includes(each))];
  });
  if (names.length === 0) throw new InputError('select needs columns, as in select("size", "turns").');
  const columns = [...new Set(names)];
  const cells = columns.map((name) => cellsOf(table, "select", name));
  return frameOf(columns, cells, [...table.index]);
}

function assign(table: Table, given: unknown): Table {
  const wanted = entriesOf("assign", given, "columns such as { rate: (row) => row.won / row.games }");
  if (isBlank(table)) return table.copy();
  return wanted.reduce((result, [name, make]) => {
    const values =
      typeof make === "function"
        ? guardedRows(result, "assign").map((row) => cellOf(answerOf("assign", make(row))))
        : isTabular(make) || Array.isArray(make)
          ? make
          : result.index.map(() => cellOf(make));
    return result.addColumn(name, values);
  }, table.copy());
}

/** `name` heads the column that says which one each row came from, and `value` that of the figures. */
function melt(table: Table, given: unknown, name: string = "measure", value: string = "value"): Table {
  const labelled = Array.isArray(given)
    ? given.map((each) => [each, each])
    : entriesOf("melt", given, 'a list of columns, or their labels as { turns: "Turns" }');
  const suffixes = ENDS.filter((end) => labelled.some(([each]) => table.columns.includes(each + end)));
  const made = [someText("The name for melt", name), someText("The value for melt", value)];
  made.push(...suffixes.map((end) => value + end));
  if (isBlank(table)) return relabelled(frameOf(made, []));
  for (const [each] of labelled) cellsOf(table, "melt", each);
  const melted = labelled.flatMap(([each]) => [each, ...ENDS.map((end) => each + end)]);
  const rows = rowsIn(table);
  const kept = Object.keys(rows[0] ?? {}).filter((each) => !melted.includes(each));
  const clash = [...kept, ...made].find((each, at, all) => all.indexOf(each) < at);
  if (clash !== undefined)
    throw new InputError(`melt would make two columns called ${quoted(clash)}. Give it other names.`);
  const lines = labelled.flatMap(([each, label]) =>
    rows.map((row): Cell[] => [
      ...kept.map((other) => row[other]),
      String(label),
      ...["", ...suffixes].map((end) => row[each + end] ?? null),
    ]),
  );
  const columns = [...kept, ...made];
  return relabelled(frameOf(columns, transposed(lines, columns.length)));
}

function extremeRow(table: Table, method: string, name: string, ascending: boolean): Row | undefined {
  if (isBlank(table)) return undefined;
  return rowAt(table, orderOf(table, [cellsOf(table, method, name)], { ascending })[0]);
}

export const verbs: Methods = {
  where,
  select,
  assign,
  melt,
  firstRow: (table) => rowAt(table, 0),
  lastRow: (table) => rowAt(table, table.index.length - 1),
  rowWithMin: (table, name: string) => extremeRow(table, "rowWithMin", name, true),
  rowWithMax: (table, name: string) => extremeRow(table, "rowWithMax", name, false),
};
