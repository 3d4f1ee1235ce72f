// States, options and results are plain JSON values.
import { type Cell, columnsOf, type Row } from "../../core/rows";
import { firstNonJson, isPlainObject, MOST_DEPTH } from "../../experiments/plain";

export type JsonObject = Record<string, unknown>;

/** Thrown by the fast paths, which leave it to `nonJsonIn` to say where. */
export class NotJson extends Error {}

export function isRecord(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value) && isPlainObject(value);
}

/** The first part of `value` that is not JSON, as `state.hand[2] is undefined`. */
export function nonJsonIn(name: string, value: unknown): string | undefined {
  const found = firstNonJson(value);
  return found && `${(name + found.at).slice(0, 60)} is ${found.what}`;
}

function isScalar(value: unknown): boolean {
  return typeof value === "number"
    ? Number.isFinite(value)
    : typeof value === "string" || typeof value === "boolean" || value === null;
}

/** A copy that shares nothing, and is not frozen. Many times faster than `structuredClone`, and it refuses more. */
export function copyOf<Value>(value: Value, depth: number = 0): Value {
  if (isScalar(value)) return value;
  if (typeof value !== "object" || depth > MOST_DEPTH) throw new NotJson();
  if (Array.isArray(value)) {
    const list: unknown[] = value.slice();
    for (let at = 0; at < list.length; at++) if (!isScalar(list[at])) list[at] = copyOf(list[at], depth + 1);
    return list as Value;
  }
  if (!isPlainObject(value as object)) throw new NotJson();
  const copy = { ...value } as JsonObject;
  for (const key in copy) {
    const item = copy[key];
    if (item === undefined) delete copy[key];
    else if (!isScalar(item)) copy[key] = copyOf(item, depth + 1);
  }
  return copy as Value;
}

export function deepFrozen<Value>(value: Value): Value {
  if (typeof value === "object" && value !== null) Object.values(Object.freeze(value)).forEach(deepFrozen);
  return value;
}

/** JSON with its keys in order, so that equal values give equal text. */
export function canonical(value: unknown): string {
  return JSON.stringify(value, (_, item: unknown) =>
    isRecord(item) ? Object.fromEntries(Object.entries(item).sort(([a], [b]) => (a < b ? -1 : 1))) : item,
  );
}

/** A value in a message or at the prompt: text as it is, and anything else as JSON. */
export function shown(value: unknown, most: number = Infinity): string {
  const text = typeof value === "string" ? value : (JSON.stringify(value) ?? "nothing");
  return text.length > most ? `${text.slice(0, most - 3)}...` : text;
}

/** A value as columns: `{ scores: [3, 4], deck: { top: 7 } }` has `scores1`, `scores2` and `deck.top`. */
export function flattened(value: unknown, name: string = "", row: Row = {}): Row {
  if (Array.isArray(value)) {
    value.forEach((item, at) => flattened(item, `${name}${/\d$/.test(name) ? "." : ""}${at + 1}`, row));
  } else if (typeof value === "object" && value !== null) {
    for (const [key, item] of Object.entries(value)) flattened(item, name ? `${name}.${key}` : key, row);
  } else if (value !== undefined) {
    // A trip through JSON would turn -0 into 0.
    row[name] = value === 0 ? 0 : (value as Cell);
  }
  return row;
}

/** Results may differ in their fields. This gives each row every column, with `null` where it had none. */
export function withEveryColumn<Each extends Row>(rows: readonly Each[]): Each[] {
  const blank = Object.fromEntries(columnsOf(rows).map((column) => [column, null]));
  return rows.map((row) => ({ ...blank, ...row }));
}
