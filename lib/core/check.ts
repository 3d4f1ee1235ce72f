// Cells are not strictly typed, so the library checks its arguments as the command line does.
import { distance } from "fastest-levenshtein";
import { InputError } from "./errors";
import { decimal, listed, quoted } from "./format";

/** The known word that `word` is probably a misspelling of. */
export function nearest(word: string, known: readonly string[]): string | undefined {
  if (word.length > 100) return undefined;
  const gaps = known.map((each) => distance(word.toLowerCase(), each.toLowerCase()));
  const best = gaps.indexOf(Math.min(...gaps));
  return best >= 0 && gaps[best] <= Math.max(1, Math.round(known[best].length / 3)) ? known[best] : undefined;
}

/** A sentence that points from an unknown word to the right one, or else lists them all. */
export function didYouMean(word: string, known: readonly string[]): string {
  const near = nearest(word, known);
  return near ? `Did you mean "${near}"?` : `Expected ${listed(known, "or")}.`;
}

// Each check below returns its value, or throws an input error that calls it `name`.

export function wholeNumber(name: string, value: unknown, least: number, most: number): number {
  // Adding 0 turns -0 into 0.
  if (typeof value === "number" && Number.isInteger(value) && value >= least && value <= most)
    return value + 0;
  const range = `from ${decimal(least)} to ${decimal(most)}`;
  throw new InputError(`${name} must be a whole number ${range}, not ${quoted(value)}.`);
}

export function numberBetween(name: string, value: unknown, least: number, most: number): number {
  if (typeof value === "number" && value >= least && value <= most) return value;
  throw new InputError(`${name} must be a number from ${least} to ${most}, not ${quoted(value)}.`);
}

export function oneOf<const Choice extends string>(
  name: string,
  value: unknown,
  choices: readonly Choice[],
): Choice {
  const choice = choices.find((each) => each === value);
  if (choice !== undefined) return choice;
  throw new InputError(`${name} must be ${listed(choices, "or")}, not ${quoted(value)}.`);
}

export function trueOrFalse(name: string, value: unknown): boolean {
  if (typeof value === "boolean") return value;
  throw new InputError(`${name} must be true or false, not ${quoted(value)}.`);
}

export function someText(name: string, value: unknown): string {
  if (typeof value === "string") return value;
  throw new InputError(`${name} must be text, not ${quoted(value)}.`);
}

/** An object with named fields: not null, a list or a promise. */
export function isObject(value: unknown): value is object {
  return typeof value === "object" && value !== null && !Array.isArray(value) && !(value instanceof Promise);
}

/** Ends a message that refuses `value`, if a forgotten `await` is the likely cause. */
export function awaitHint(value: unknown): string {
  return value instanceof Promise ? " Is an await missing?" : "";
}

/** Refuses a misspelt option, which would otherwise silently take its default. */
export function knownKeys(name: string, value: unknown, keys: readonly string[]): void {
  if (!isObject(value)) {
    const wanted = `an object such as { ${keys[0]}: … }`;
    throw new InputError(`${name} must be ${wanted}, not ${quoted(value)}.${awaitHint(value)}`);
  }
  const unknown = Object.keys(value).find((key) => !keys.includes(key));
  if (unknown !== undefined) {
    throw new InputError(`Unknown option ${quoted(unknown)} in ${name}. ${didYouMean(unknown, keys)}`);
  }
}

/** Replaces a leading dash or typographic minus with a plain minus. */
export function plainMinus(text: string): string {
  return text.replace(/^[\u2010-\u2015\u2212]/, "-");
}

/** Typed text as a number if it is a plain decimal; otherwise unchanged, for a check to quote. */
export function numeric(text: string): number | string {
  const plain = plainMinus(text.trim());
  // In much of the world 1.000 means a thousand.
  const ambiguous = /^[+-]?[1-9]\d{0,2}\.000$/.test(plain);
  if (ambiguous || !/^[+-]?(\d+(_\d{3})*(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i.test(plain)) return text;
  return Number(plain.replaceAll("_", ""));
}
