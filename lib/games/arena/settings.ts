// The settings of generated arenas, and which of a seed's matches is meant.
import { isObject, numberBetween, wholeNumber } from "../../core/check";
import { InputError } from "../../core/errors";
import { quoted } from "../../core/format";
import { LONGEST_SIDE, type Size } from "./arena";
import { LONGEST_LOCK } from "./lock";
import { MOST_MATCHES } from "./match";

/** The settings of generated arenas, as a user gives them. */
export interface ArenaOptions {
  /** Rows by columns, as `"5x9"`; `7` is 7 × 7, the default. */
  readonly size?: string | number | Size;
  /** The chance that a room which may be crystalline is; 0.15 by default. */
  readonly tricks?: number;
  /** Numbers in each lock; 8 by default. */
  readonly lockSize?: number;
  /** 1, the default, is 1 to 100; 2 goes up to a million; 3 adds zero, negatives and repeats. */
  readonly difficulty?: number;
}

export interface Settings {
  size: Size;
  tricks: number;
  lockSize: number;
  difficulty: number;
}

export const SETTING_KEYS: readonly (keyof Settings)[] = ["size", "tricks", "lockSize", "difficulty"];

function sidesOf(given: unknown): unknown[] {
  if (typeof given === "number") return [given, given];
  if (isObject(given) && "rows" in given && "columns" in given) {
    return [given.rows, given.columns];
  }
  const sides = typeof given === "string" && /^(\d+)(?:\s*[x×]\s*(\d+))?$/i.exec(given.trim());
  if (sides) return [Number(sides[1]), Number(sides[2] ?? sides[1])];
  throw new InputError(`size must be rows by columns, such as "7x7", not ${quoted(given)}.`);
}

export function checkSize(given: unknown): Size {
  const [rows, columns] = sidesOf(given);
  return {
    rows: wholeNumber("The number of rows", rows, 1, LONGEST_SIDE),
    columns: wholeNumber("The number of columns", columns, 1, LONGEST_SIDE),
  };
}

export function checkSettings({
  size = 7,
  tricks = 0.15,
  lockSize = 8,
  difficulty = 1,
}: ArenaOptions): Settings {
  const sides = checkSize(size);
  if (sides.rows * sides.columns < 2) {
    throw new InputError("size must give at least two rooms: a start and an exit.");
  }
  return {
    size: sides,
    tricks: numberBetween("tricks", tricks, 0, 1),
    lockSize: wholeNumber("The lock size", lockSize, 1, LONGEST_LOCK),
    difficulty: wholeNumber("difficulty", difficulty, 1, 3),
  };
}

/** For a call that takes `match`. The usual advice on an unknown option would offer that, which is not a count. */
export function refuseMatches(what: string, request: unknown): void {
  if (!isObject(request) || !("matches" in request)) return;
  throw new InputError(`${what}, so it takes no number of matches. To play many, use tournament.`);
}

/** People count a seed's matches from 1, and streams of chance from 0. */
export function matchIndex(match: unknown = 1): number {
  return wholeNumber("match", match, 1, MOST_MATCHES) - 1;
}
