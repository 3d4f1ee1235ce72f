// States and results as the columns of a row.
import { InputError } from "../../core/errors";
import { quoted } from "../../core/format";
import { type Cell, columnsOf, type Row } from "../../core/rows";
import type { JsonObject } from "./json";

/** A value as columns: `{ scores: [3, 4], deck: { top: 7 } }` has `scores1`, `scores2` and `deck.top`. */
export function flattened(value: unknown, name: string = "", row: Row = {}): Row {
  if (Array.isArray(value)) {
    value.forEach((item, at) => flattened(item, `${name}${/\d$/.test(name) ? "." : ""}${at + 1}`, row));
  } else if (typeof value === "object" && value !== null) {
    for (const key in value) flattened((value as JsonObject)[key], name ? `${name}.${key}` : key, row);
  } else if (value !== undefined) {
    // A result's row begins with a `winner` of null, for the result to replace.
    if (name !== "winner" && Object.hasOwn(row, name))
      throw new InputError(
        `Two parts of a result or a state would share the column ${quoted(name)}. Rename one.`,
      );
    // -0 becomes 0, as it would on its way back from another machine.
    row[name] = value === 0 ? 0 : (value as Cell);
  }
  return row;
}

/** A result as columns, of which the first is always `winner`. */
export function resultRow(result: unknown): Row & { winner: number | null } {
  return flattened(result, "", { winner: null }) as Row & { winner: number | null };
}

/** Results may differ in their fields. This gives each row every column, with `null` where it had none. */
export function withEveryColumn<Each extends Row>(rows: readonly Each[]): Each[] {
  const blank = Object.fromEntries(columnsOf(rows).map((column) => [column, null]));
  return rows.map((row) => ({ ...blank, ...row }));
}
