// Row labels: whether they mean something, and whether those of two tables name the same rows.
import { InputError } from "../../core/errors";
import { decimal, plural, quoted } from "../../core/format";
import type { Cell } from "../../core/rows";
import { isTabular, type Labels, UNNAMED } from "../../core/tidy";
import { type Mends, type Options, original, placeOf, type Table } from "./danfo";

export function labelsOf(table: Table): Labels {
  return (table.$labels ??= {});
}

/** Marks a table whose labels are not those of the table that it came from. */
export function relabelled(table: Table, name?: string): Table {
  return Object.assign(table, { $labels: { name } });
}

/** Hands a table's labels on to what a method made from it, unless that has its own. */
export function inheritLabels(table: Table, result: unknown): void {
  if (isTabular(result)) (result as unknown as Table).$labels ??= labelsOf(table);
}

export function positionsByLabel({ index }: Table): Map<unknown, number> {
  return new Map(index.map((label, at) => [label, at]));
}

/**
 * For each row of `table`, its position in `other`, if their labels name the same rows. So a condition that was
 * made before a sort or a filter still picks the right rows after it.
 */
function matchingRows(table: Table, other: Table): number[] | undefined {
  const [own, others] = [labelsOf(table), labelsOf(other)];
  if (own !== others && (own.name === undefined || others.name === undefined)) return undefined;
  if (table.index.every((label, at) => label === other.index[at])) return table.index.map((_, at) => at);
  const positions = positionsByLabel(other);
  const found = table.index.map((label) => positions.get(label) ?? -1);
  return found.includes(-1) ? undefined : found;
}

/** One value for each row of `table`: from a related table by label, and from anything else by position. */
export function aligned<Value = Cell>(table: Table, method: string, given: unknown): Value[] {
  const values = (isTabular(given) ? given.values : given) as Value[];
  if (!Array.isArray(values))
    throw new InputError(`${method} needs a Series or a list, not ${quoted(given)}.`);
  const matches = isTabular(given) && matchingRows(table, given as unknown as Table);
  if (matches) return matches.map((at) => values[at]);
  if (values.length === table.index.length) return values;
  const rows = plural(table.index.length, "row");
  throw new InputError(
    `${method} needs a value for each of ${rows}, and was given ${decimal(values.length)}.`,
  );
}

/** A method of danfo's whose result has new labels. */
function relabelling(method: string): (table: Table, ...args: unknown[]) => Table | undefined {
  return (table, ...args) => {
    const result = original<Table | undefined>(table, method, ...args);
    relabelled(result ?? table);
    return result;
  };
}

export const labelMends: Mends = {
  both: {
    resetIndex: relabelling("resetIndex"),
    getDummies: relabelling("getDummies"),
    setIndex(table, given: Options & { column?: string }, options?: Options) {
      if (given?.column !== undefined) placeOf(table, "setIndex", given.column);
      const result = original<Table | undefined>(table, "setIndex", given, options);
      relabelled(result ?? table, given.column ?? UNNAMED);
      return result;
    },
  },
  frame: { transpose: relabelling("transpose") },
  series: { unique: relabelling("unique") },
};
