// Grouping. danfo runs a group's keys together with "-", takes null for 0, and copies its result again for each group.
import { inspect } from "node:util";
import { oneOf } from "../../core/check";
import { InputError } from "../../core/errors";
import { listed, plural, printable, quoted } from "../../core/format";
import { type Group, groupsOf } from "../../core/groups";
import type { Cell } from "../../core/rows";
import { isTabular, knownColumn } from "../../core/tidy";
import { base, cellsOf, frameOf, Groupby, type Mends, type Methods, type Table } from "./danfo";
import { stacked } from "./join";
import { labelsOf } from "./labels";
import { RUNNING, running, SUMMARIES } from "./summaries";

/** danfo's Groupby. */
interface Grouped {
  readonly keyCol: string[];
  /** The columns that `col` chose. */
  readonly groupColNames?: string[];
  /** The frame as it was when it was grouped. */
  readonly $source: Table;
  /** In order, under danfo's names for them. */
  readonly $groups: Map<string, Group>;
}

/** A group's cells in the chosen columns. */
function cellsByName({ $source, groupColNames }: Grouped, { positions }: Group): Record<string, Cell[]> {
  const entries = (groupColNames ?? $source.columns).map((name) => {
    const cells = cellsOf($source, "a group", name);
    return [name, positions.map((at) => cells[at])];
  });
  return Object.fromEntries(entries);
}

function groupbyOf(grouped: Grouped): Grouped {
  let copied: object | undefined;
  // danfo's `apply`, `groups` and `ngroups` read this. It is a copy of the whole frame, so it waits until they do.
  const get = (): object =>
    (copied ??= Object.fromEntries(
      [...grouped.$groups].map(([id, group]) => [id, cellsByName(grouped, group)]),
    ));
  return Object.assign(Object.create(Groupby.prototype, { colDict: { get } }), grouped);
}

function groupby(frame: Table, by: string | string[]): Grouped {
  const keyCol = [by].flat();
  const keys = keyCol.map((name) => cellsOf(frame, "groupby", name));
  const $groups = new Map<string, Group>();
  // As in danfo, only the first key is put in order.
  for (const group of groupsOf(keys, frame.index.length, 1)) {
    let id = group.key.join("-");
    while ($groups.has(id) || id in Object.prototype) id += "'";
    $groups.set(id, group);
  }
  const $source = Object.assign(Object.create(base.DataFrame.prototype), frame, { $labels: labelsOf(frame) });
  return groupbyOf({ keyCol, $source, $groups });
}

function chosenColumns({ groupColNames, $source, keyCol }: Grouped): string[] {
  return groupColNames ?? $source.columns.filter((name) => !keyCol.includes(name));
}

function col(grouped: Grouped, names: string | string[] = chosenColumns(grouped)): Grouped {
  const groupColNames = [names].flat().map((name) => knownColumn(grouped.$source.columns, "a group", name));
  return groupbyOf({ ...grouped, groupColNames });
}

const RUNNING_NAMES = Object.keys(RUNNING).map((kind) => `cum${kind}`);

/** A column `name_operation` for each pair. Running totals have a row for each row, which keeps its label. */
function aggregated(
  grouped: Grouped,
  wanted: readonly (readonly [name: string, operation: string])[],
): Table {
  for (const [name, operation] of wanted)
    oneOf(`The operation on ${quoted(name)}`, operation, [...Object.keys(SUMMARIES), ...RUNNING_NAMES]);
  const isRunning = wanted.some(([, operation]) => RUNNING_NAMES.includes(operation));
  const groups = [...grouped.$groups.values()];
  const spread = (cell: Cell, { positions }: Group): Cell[] =>
    isRunning ? positions.map(() => cell) : [cell];
  const keys = grouped.keyCol.map((_, at) => groups.flatMap((group) => spread(group.key[at], group)));
  const results = wanted.map(([name, operation]) => {
    const column = cellsOf(grouped.$source, "a group", name);
    const doing = `${operation} of ${quoted(name)}`;
    return groups.flatMap((group) => {
      const cells = group.positions.map((at) => column[at]);
      return RUNNING_NAMES.includes(operation)
        ? running(operation.slice("cum".length), cells, doing)
        : spread(SUMMARIES[operation](cells, doing), group);
    });
  });
  const names = [...grouped.keyCol, ...wanted.map((pair) => pair.join("_"))];
  if (!isRunning) return frameOf(names, [...keys, ...results]);
  const { index, $labels } = grouped.$source;
  const labels = groups.flatMap(({ positions }) => positions.map((at) => index[at]));
  return Object.assign(frameOf(names, [...keys, ...results], labels), { $labels });
}

function operations(grouped: Grouped, operation: string): Table {
  return aggregated(
    grouped,
    chosenColumns(grouped).map((name) => [name, operation]),
  );
}

/** A table with a group's key in front of each row. */
function withKey(names: readonly string[], key: readonly Cell[], table: Table): Table {
  const own = table.columns.filter((name) => !names.includes(name));
  const keys = key.map((cell) => table.index.map(() => cell));
  return frameOf([...names, ...own], [...keys, ...own.map((name) => cellsOf(table, "apply", name))]);
}

export const groupMends: Mends = { frame: { groupby } };

export const groupbyMends: Methods<Grouped> = {
  col,
  operations,
  median: (grouped) => operations(grouped, "median"),
  agg: (grouped, wanted: Record<string, string | string[]>) =>
    aggregated(
      grouped,
      Object.entries(wanted).flatMap(([name, each]) =>
        [each].flat().map((operation) => [name, operation] as const),
      ),
    ),
  getGroup(grouped, given: Cell | Cell[]) {
    const wanted = [given].flat();
    const find = (read: (cell: Cell) => unknown): Group | undefined =>
      [...grouped.$groups.values()].find(
        ({ key }) => JSON.stringify(key.map(read)) === JSON.stringify(wanted.map(read)),
      );
    // danfo also takes "6" for 6.
    const found = find((cell) => cell) ?? find(String);
    if (!found) throw new InputError(`No group has the key ${wanted.map(quoted).join(", ")}.`);
    const cells = cellsByName(grouped, found);
    return withKey(grouped.keyCol, found.key, frameOf(Object.keys(cells), Object.values(cells)));
  },
  colKeyDict: (grouped) => [...grouped.$groups.keys()],
  // What `apply`, `first`, `last` and `size` gave for each group, under the names that danfo gives their columns.
  concatGroups(grouped, results: Record<string, Table>) {
    const names = grouped.keyCol.map((name) => (grouped.groupColNames ? name : `${name}_Group`));
    const parts = [...grouped.$groups].map(([id, { key }]) => {
      const result = results[id];
      if (!isTabular(result))
        throw new InputError(`apply must give a frame or a Series, not ${quoted(result)}.`);
      if (!result.$isSeries) return withKey(names, key, result);
      const columns = result.index.length > 1 ? result.index.map(String) : ["applyOps"];
      return withKey(
        names,
        key,
        frameOf(
          columns,
          (result.values as Cell[]).map((cell) => [cell]),
        ),
      );
    });
    return stacked([frameOf(names, []), ...parts]);
  },
  [inspect.custom]: ({ $groups, keyCol }: Grouped) =>
    `${plural($groups.size, "group")} by ${printable(listed(keyCol))}. For a table, add a summary such as .count().`,
};
