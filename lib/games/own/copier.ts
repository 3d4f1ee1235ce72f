// Every state is copied, and `copyOf` would take half of a simulation's time: V8 is slow where one line of code
// meets objects of many shapes. So a game gets a copier compiled for the shape of its first state.
import { copyOf, isRecord, isScalar, NotJson } from "./json";

export type Copier = (value: unknown) => unknown;

/** Parts that are deeper, or have more keys, are left to `copyOf`. */
const MOST_DEPTH = 4;
const MOST_KEYS = 40;
const MOST_IN_LITERAL = 8;
const MOST_KEPT = 100;

/** By their source, so that code which V8 has optimised is used again. */
const compiled: Map<string, Copier> = new Map();

/** The source of an expression that copies `x`. It adds the functions that this calls to `functions`. */
function copyingOf(sample: unknown, depth: number, functions: string[]): string {
  const keys = isRecord(sample) ? Object.keys(sample) : [];
  if (isScalar(sample) || depth > MOST_DEPTH || keys.length > MOST_KEYS || keys.includes("__proto__"))
    return "isScalar(x) ? x : copyOf(x)";
  let body: string;
  if (Array.isArray(sample)) {
    const item = copyingOf(sample[0] ?? null, depth + 1, functions);
    // A short list, such as one score for each player, mostly keeps its length, and a literal is the quickest copy.
    const items = sample.slice(0, MOST_IN_LITERAL).map((_, at) => `(x = value[${at}], ${item})`);
    body = `if (!Array.isArray(value)) return copyOf(value);
      let x;
      if (value.length === ${items.length}) return [${items.join(", ")}];
      const list = new Array(value.length);
      for (let at = 0; at < list.length; at++) {
        x = value[at];
        list[at] = ${item};
      }
      return list;`;
  } else {
    // Keys are a user's text, and enter the source only as JSON strings.
    const names = keys.map((key) => JSON.stringify(key));
    const parts = Object.values(sample as object).map((item) => copyingOf(item, depth + 1, functions));
    body = `if (typeof value !== "object" || value === null || value.constructor !== Object) return copyOf(value);
      let count = 0, x;
      for (const key in value) {
        if (key !== (${names.map((name, at) => `count === ${at} ? ${name} : `).join("")}null)) return copyOf(value);
        count++;
      }
      if (count < ${keys.length} ${names.map((name) => `|| value[${name}] === undefined`).join(" ")}) return copyOf(value);
      return { ${names.map((name, at) => `${name}: (x = value[${name}], ${parts[at]})`).join(", ")} };`;
  }
  functions.push(`function copy${functions.length}(value) { ${body} }`);
  return `copy${functions.length - 1}(x)`;
}

/** Does what `copyOf` does to any value, and is fastest for one shaped like `sample`, which must be plain JSON. */
export function copierFor(sample: unknown): Copier {
  const functions: string[] = [];
  const copying = copyingOf(sample, 0, functions);
  const source = `${functions.join("\n")}
    return (x) => {
      try {
        return ${copying};
      } catch (error) {
        throw error instanceof NotJson ? new NotJson(x) : error;
      }
    };`;
  if (compiled.size > MOST_KEPT) compiled.clear();
  const copier: Copier =
    compiled.get(source) ?? new Function("copyOf", "isScalar", "NotJson", source)(copyOf, isScalar, NotJson);
  compiled.set(source, copier);
  return copier;
}
