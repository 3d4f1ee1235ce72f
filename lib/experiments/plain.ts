import { InputError } from "../core/errors";
import { printable } from "../core/format";

export const MOST_DEPTH: number = 100;

/** Whether an object is of no class. A cell may have its own `Object`, so the second test counts prototypes. */
export function isPlainObject(value: object): boolean {
  return (
    value.constructor === Object ||
    Object.getPrototypeOf(Object.getPrototypeOf(value) ?? Object.prototype) === null
  );
}

/** What JSON would change about `value`, and where. It leaves out a field that is `undefined`, which is harmless. */
export function firstNonJson(value: unknown, depth: number = 0): { at: string; what: string } | undefined {
  if (value === null || typeof value === "string" || typeof value === "boolean") return undefined;
  if (typeof value === "number") return Number.isFinite(value) ? undefined : { at: "", what: String(value) };
  if (typeof value !== "object")
    return { at: "", what: value === undefined ? "undefined" : `a ${typeof value}` };
  if (depth > MOST_DEPTH) return { at: "", what: "nested without end" };
  const isList = Array.isArray(value);
  if (!isList && !isPlainObject(value)) {
    return { at: "", what: `of class ${value.constructor.name}` };
  }
  for (const [key, item] of isList ? value.entries() : Object.entries(value)) {
    const found = isList || item !== undefined ? firstNonJson(item, depth + 1) : undefined;
    if (found) return { ...found, at: (isList ? `[${key}]` : `.${key}`) + found.at };
  }
  return undefined;
}

/** Refuses what would not come back from another machine as it was sent. */
export function checkPlainJson(model: string, name: "parameters" | "summary", value: unknown): void {
  const found = value === undefined ? undefined : firstNonJson(value);
  if (!found) return;
  const place = (name + found.at).slice(0, 80);
  throw new InputError(printable(`Model "${model}": ${place} is ${found.what}, and must be plain JSON.`));
}
