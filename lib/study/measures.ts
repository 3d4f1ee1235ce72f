// A measure is a user's function of one finished game. This file checks a request's measures, and finds a plug-in's.
import { didYouMean, isObject } from "../core/check";
import { InputError } from "../core/errors";
import { listed, printable, quoted } from "../core/format";
import type { Plugin } from "../experiments/model";

/** The mean of a boolean is its share. `null` means that this game does not count. */
export type Value = number | boolean | null;
export type Values = Readonly<Record<string, Value>>;

/**
 * A function of one finished game.
 *
 * @example
 * const isLong = (game) => game.turns > 100;
 */
export type Measure<Game> = (game: Game) => Value;

/**
 * Measures by the name of their column. Text names one that a plug-in exports in `measures`, which can run on
 * threads and the queue too. `["isLong"]` is short for `{ isLong: "isLong" }`.
 */
export type Measures<Game, Name extends string = string> =
  { readonly [Key in Name]: Measure<Game> | string } | readonly Name[];

/** Plain JSON, unless a measure is a function. The study then runs inline, so it is never sent to a thread. */
export type CheckedMeasures<Game> = Readonly<Record<string, Measure<Game> | string>>;

const EXAMPLE = "{ isLong: (game) => … }";

function exportedBy<Game>(plugins: readonly Plugin[]): Map<string, Measure<Game>> {
  const found = new Map<string, Measure<Game>>();
  for (const { measures = {} } of plugins) {
    const entries = Object.entries(Object(measures) as object);
    if (!isObject(measures) || entries.some(([, each]) => typeof each !== "function")) {
      throw new InputError(`A plug-in's measures must be an object of functions, such as ${EXAMPLE}.`);
    }
    for (const [name, measure] of entries) {
      if (found.has(name)) throw new InputError(`Two plug-ins have a measure ${quoted(name)}. Rename one.`);
      found.set(name, measure as Measure<Game>);
    }
  }
  return found;
}

/** A measure's function, given it or its name. */
export function functionOf<Game>(given: Measure<Game> | string, plugins: readonly Plugin[]): Measure<Game> {
  if (typeof given === "function") return given;
  const exported = exportedBy<Game>(plugins);
  const measure = exported.get(given);
  if (measure) return measure;
  const hint =
    exported.size > 0
      ? didYouMean(given, [...exported.keys()].map(printable))
      : "Load a file that exports it in `measures`, with --plugin FILE or { plugins: [FILE] }.";
  throw new InputError(`No plug-in exports a measure named ${quoted(given)}. ${hint}`);
}

/** The three columns of each estimate: `turns`, `turnsLow` and `turnsHigh`. */
export function columnsOfEstimates(names: readonly string[]): string[] {
  return names.flatMap((name) => [name, `${name}Low`, `${name}High`]);
}

/** Refuses a measure that would overwrite one of `columns`, or a column of another measure. */
export function refuseClash(measures: object, columns: readonly string[]): void {
  const taken = new Set(columns);
  for (const name of Object.keys(measures)) {
    for (const column of columnsOfEstimates([name])) {
      if (taken.has(column)) {
        throw new InputError(
          `The measure ${quoted(name)} needs the column ${quoted(column)}, which is taken. Rename the measure.`,
        );
      }
      taken.add(column);
    }
  }
}

function entriesOf(given: unknown): [name: string, measure: unknown][] {
  if (Array.isArray(given) && given.every((name) => typeof name === "string")) {
    return given.map((name) => [name, name]);
  }
  if (Object.prototype.toString.call(given) === "[object Object]") return Object.entries(given as object);
  throw new InputError(
    `measures must be an object such as ${EXAMPLE}, or a list of the names of a plug-in's, not ${quoted(given)}.`,
  );
}

/** Checks a request's `measures`. `columns` are those that the game's own results have. */
export function checkMeasures<Game>(
  given: Measures<Game> | undefined,
  plugins: readonly Plugin[],
  columns: readonly string[],
): CheckedMeasures<Game> {
  const entries = given === undefined ? [] : entriesOf(given);
  for (const [name, measure] of entries) {
    if (typeof measure === "string") functionOf(measure, plugins);
    else if (typeof measure !== "function") {
      throw new InputError(
        `The measure ${quoted(name)} must be a function of a game, not ${quoted(measure)}.`,
      );
    }
  }
  const measures = Object.fromEntries(entries) as CheckedMeasures<Game>;
  refuseClash(measures, columns);
  return measures;
}

/** Names the measures that only this thread has, as `the measure "isLong"`. They need not be checked yet. */
export function localMeasures(measures: unknown): string | undefined {
  const local = Object.entries(Array.isArray(measures) ? {} : Object(measures))
    .filter(([, measure]) => typeof measure === "function")
    .map(([name]) => quoted(name));
  return local.length > 0 ? `the measure${local.length > 1 ? "s" : ""} ${listed(local)}` : undefined;
}
