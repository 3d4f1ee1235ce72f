// States, options and results are plain JSON values.
import { isObject } from "../../core/check";
import { firstNonJson, isPlainObject, MOST_DEPTH } from "../../experiments/plain";

export type JsonObject = Record<string, unknown>;

/** Thrown while a value is copied or encoded. `nonJsonIn` can then say which part of `whole` is at fault. */
export class NotJson extends Error {
  constructor(readonly whole: unknown) {
    super("Not plain JSON.");
  }
}

export function isRecord(value: unknown): value is JsonObject {
  return isObject(value) && isPlainObject(value);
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

/** A deep, unfrozen copy. It is many times faster than `structuredClone`, and refuses what is not JSON. */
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
