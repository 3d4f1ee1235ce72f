// States, options and results are plain JSON values.
import { type Cell, columnsOf, type Row } from "../../core/rows";
import { firstNonJson, isPlainObject, MOST_DEPTH } from "../../experiments/plain";

export type JsonObject = Record<string, unknown>;

/** Thrown by the fast paths, which leave it to `nonJsonIn` to say where in the `whole`. */
export class NotJson extends Error {
  constructor(readonly whole: unknown) {
    super("Not plain JSON.");
  }
}

export function isRecord(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value) && isPlainObject(value);
}

/** The first part of `value` that is not JSON, as `state.hand[2] is undefined`. */
export function nonJsonIn(name: string, value: unknown): string | undefined {
  const found = firstNonJson(value);
  return found && `${(name + found.at).slice(0, 60)} is ${found.what}`;
}

export function isScalar(value: unknown): boolean {
  return typeof value === "number"
    ? Number.isFinite(value)
    : typeof value === "string" || typeof value === "boolean" || value === null;
}

function copyParts(value: unknown, depth: number, whole: unknown): unknown {
  if (typeof value !== "object" || depth > MOST_DEPTH) throw new NotJson(whole);
  if (Array.isArray(value)) {
    const list = new Array<unknown>(value.length);
    for (let at = 0; at < list.length; at++) {
      const item: unknown = value[at];
      list[at] = isScalar(item) ? item : copyParts(item, depth + 1, whole);
    }
    return list;
  }
  const object = value as JsonObject;
  if (!isPlainObject(object)) throw new NotJson(whole);
  const copy = { ...object };
  for (const key in object) {
    const item = object[key];
    if (item === undefined) delete copy[key];
    else if (!isScalar(item)) copy[key] = copyParts(item, depth + 1, whole);
  }
  return copy;
}

/** A copy that shares nothing, and is not frozen. Many times faster than `structuredClone`, and it refuses more. */
export function copyOf<Value>(value: Value): Value {
  return isScalar(value) ? value : (copyParts(value, 0, value) as Value);
}

/** Whether two copies are equal, whatever the order of their keys. */
export function isSame(one: unknown, other: unknown): boolean {
  if (typeof one !== "object" || typeof other !== "object" || !one || !other) return one === other;
  const keys = Object.keys(one);
  if (keys.length !== Object.keys(other).length || Array.isArray(one) !== Array.isArray(other)) return false;
  return keys.every((key) => isSame((one as JsonObject)[key], (other as JsonObject)[key]));
}

export function deepFrozen<Value>(value: Value): Value {
  if (typeof value === "object" && value !== null) Object.values(Object.freeze(value)).forEach(deepFrozen);
  return value;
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
    for (const key in value) flattened((value as JsonObject)[key], name ? `${name}.${key}` : key, row);
  } else if (value !== undefined) {
    // A trip through JSON would turn -0 into 0.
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
