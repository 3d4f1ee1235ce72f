// A measure is a user's function of one finished game. Here it is checked, found and called.
import { didYouMean } from "../core/check";
import { InputError, messageOf } from "../core/errors";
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

/** Plain JSON, unless a measure is a function. The study then runs inline, so it never has to travel. */
export type CheckedMeasures<Game> = Readonly<Record<string, Measure<Game> | string>>;

/** Sums of the squares of larger values could overflow. */
const LARGEST_VALUE = 1e100;
const EXAMPLE = "{ isLong: (game) => … }";

function exportedBy<Game>(plugins: readonly Plugin[]): Map<string, Measure<Game>> {
  const found = new Map<string, Measure<Game>>();
  for (const { measures = {} } of plugins) {
    const entries = Object.entries(Object(measures) as object);
    const isObject = typeof measures === "object" && !Array.isArray(measures);
    if (!isObject || entries.some(([, each]) => typeof each !== "function")) {
      throw new InputError(`A plug-in's measures must be an object of functions, such as ${EXAMPLE}.`);
    }
    for (const [name, measure] of entries) {
      if (found.has(name)) throw new InputError(`Two plug-ins have a measure ${quoted(name)}. Rename one.`);
      found.set(name, measure as Measure<Game>);
    }
  }
  return found;
}

function functionOf<Game>(given: Measure<Game> | string, plugins: readonly Plugin[]): Measure<Game> {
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

function complaintAbout(value: unknown): string {
  if (typeof value === "number" && Number.isFinite(value))
    return `It gave ${value}, which is too large to sum.`;
  if (typeof (value as Promise<unknown> | undefined)?.then === "function") {
    // If it rejects unheard, Node ends the process.
    (value as Promise<unknown>).then(undefined, () => {});
    return "It gave a promise. It must give its value at once, so it cannot be async.";
  }
  const shown = typeof value === "bigint" ? "a bigint" : quoted(value);
  return `It gave ${shown}. Give a number, true or false, or null for a game that does not count.`;
}

function checkedValue(value: unknown): Value {
  if (value === null || typeof value === "boolean") return value;
  // Adding 0 turns -0 into 0, as a trip through JSON would.
  if (typeof value === "number" && Math.abs(value) <= LARGEST_VALUE) return value + 0;
  throw new Error(complaintAbout(value));
}

/** `JSON.stringify` and `await` look for these on any object. */
const PROBED_FIELDS = ["toJSON", "then"];

function fieldsOf(game: object): string[] {
  const inherited = Object.getOwnPropertyNames(Object.getPrototypeOf(game));
  return [...Object.keys(game), ...inherited.filter((name) => !(name in Object.prototype))];
}

/**
 * Calls a measure, and refuses a field that the game lacks. A cell's measure is often untyped, and a slip such as
 * `game.turn > 50` would be false in every game.
 */
function callStrictly<Game>(measure: Measure<Game>, game: Game): Value {
  if (typeof game !== "object" || game === null) return measure(game);
  // A measure may keep its game, and whatever shows that later may look for any field.
  let isMeasuring = true;
  const strict = new Proxy(game, {
    get(_, name) {
      if (!isMeasuring || typeof name === "symbol" || name in game || PROBED_FIELDS.includes(name))
        return Reflect.get(game, name);
      throw new Error(`A game has no ${quoted(name)}. ${didYouMean(name, fieldsOf(game))}`);
    },
  });
  const value = measure(strict);
  isMeasuring = false;
  return value;
}

/**
 * Gives every measure's value for one game. A game that was cut short is `undefined`, and counts in none.
 * `describe` names the game, as `game 7`, if a measure fails.
 */
export type Measurer<Game> = (game: Game | undefined, describe: () => string) => Values;

/** Finds the measures' functions where a chunk runs. */
export function measurerOf<Game>(
  measures: CheckedMeasures<Game>,
  plugins: readonly Plugin[],
): Measurer<Game> {
  const found = Object.entries(measures).map(([name, given]) => ({ name, of: functionOf(given, plugins) }));
  return (game, describe) => {
    const values: Record<string, Value> = {};
    for (const { name, of } of found) {
      try {
        values[name] = game === undefined ? null : checkedValue(callStrictly(of, game));
      } catch (error) {
        const [reason] = messageOf(error).split("\n");
        throw new InputError(printable(`The measure ${quoted(name)} failed on ${describe()}: ${reason}`));
      }
    }
    return values;
  };
}
