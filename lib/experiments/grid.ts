import Big from "big.js";
import { isObject, numeric } from "../core/check";
import { InputError } from "../core/errors";
import { decimal, quoted } from "../core/format";
import type { Cell, Row } from "../core/rows";

/** The values of each thing to vary: a list, or text such as `"5..20:5"`. */
export type Axes = Readonly<Record<string, readonly Cell[] | string>>;

/** The columns that a sweep's rows begin with. */
export type Varied<Given> = {
  -readonly [Name in keyof Given]: Given[Name] extends readonly (infer Value extends Cell)[] ? Value : Cell;
};

const MOST_COMBINATIONS = 10_000;

function tooMany(what: string): InputError {
  return new InputError(`${what} is over the limit of ${decimal(MOST_COMBINATIONS)} combinations.`);
}

/** From `from` to `to`, both included, in exact decimals: 0.4 to 0.6 by 0.05 is five values. */
export function range(from: number, to: number, step: number = 1): number[] {
  const name = `The range ${quoted(from)}..${quoted(to)}:${quoted(step)}`;
  if (![from, to, step].every(Number.isFinite)) throw new InputError(`${name} must be made of numbers.`);
  if (step <= 0) throw new InputError(`${name} needs a step above 0.`);
  if (from > to) throw new InputError(`${name} is empty: put the smaller end first.`);
  if ((to - from) / step > MOST_COMBINATIONS) throw tooMany(name);
  const values: number[] = [];
  for (let value = new Big(from); value.lte(to); value = value.plus(step)) values.push(value.toNumber());
  return values;
}

/** Values between commas, each a number, a word, or a range `FROM..TO[:STEP]`. */
export function parseValues(text: string): Cell[] {
  return text.split(",").flatMap((part): Cell[] => {
    const item = part.trim();
    if (item === "") throw new InputError(`A value is missing in ${quoted(text)}.`);
    if (item === "true" || item === "false") return [item === "true"];
    if (!item.includes("..")) return [numeric(item)];
    const [, ...ends] = /^([^:]*?[^:.])\.\.([^:.][^:]*)(?::(.+))?$/.exec(item) ?? [];
    const [from, to, step] = [ends[0] ?? "", ends[1] ?? "", ends[2] ?? "1"].map(numeric);
    if (typeof from === "number" && typeof to === "number" && typeof step === "number") {
      return range(from, to, step);
    }
    throw new InputError(
      `${quoted(item)} is not a range. Expected FROM..TO or FROM..TO:STEP, such as 5..20:5.`,
    );
  });
}

/** Every combination of the axes' values. The last axis changes fastest. */
export function grid<Given extends Axes>(axes: Given): (Varied<Given> & Row)[] {
  if (!isObject(axes)) {
    throw new InputError(`Say what to vary as an object such as { size: [5, 10] }, not ${quoted(axes)}.`);
  }
  let rows: Row[] = [{}];
  for (const [name, given] of Object.entries(axes)) {
    const values = typeof given === "string" ? parseValues(given) : given;
    if (!Array.isArray(values) || values.length === 0) {
      throw new InputError(`${quoted(name)} needs a list of at least one value, such as [5, 10].`);
    }
    if (rows.length * values.length > MOST_COMBINATIONS) throw tooMany("The sweep");
    rows = rows.flatMap((row) => values.map((value: Cell) => ({ ...row, [name]: value })));
  }
  return rows as (Varied<Given> & Row)[];
}
