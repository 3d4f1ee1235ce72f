// Calls a user's measures on a game, and checks what they give.
import { didYouMean } from "../core/check";
import { firstLineOf, InputError } from "../core/errors";
import { printable, quoted } from "../core/format";
import type { Plugin } from "../experiments/model";
import { type CheckedMeasures, functionOf, type Measure, type Value, type Values } from "./measures";

/** Sums of the squares of larger values could overflow. */
const LARGEST_VALUE = 1e100;

function whyRefused(value: unknown): string {
  if (typeof value === "number" && Number.isFinite(value))
    return `It gave ${value}, which is too large to sum.`;
  if (typeof (value as Promise<unknown> | undefined)?.then === "function") {
    // An unhandled rejection would end the process.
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
  throw new Error(whyRefused(value));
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
  // A measure may save the game for later, when code that displays it may ask for any field.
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
        const reason = firstLineOf(error);
        throw new InputError(printable(`The measure ${quoted(name)} failed on ${describe()}: ${reason}`));
      }
    }
    return values;
  };
}
