// The controls that a user asks for: their types, their checks and their values in words.
import { inspect } from "node:util";
import Big from "big.js";
import { isObject, knownKeys } from "../../core/check";
import { InputError } from "../../core/errors";
import { printable, quoted } from "../../core/format";

export interface Slider {
  readonly from: number;
  readonly to: number;
  /** By default 1 for whole numbers, and otherwise a power of ten that gives at least ten steps. */
  readonly step?: number;
  /** Where it starts; by default `from`. */
  readonly value?: number;
}

/** A slider; a list, for a menu that starts at its first item; or the value of a check box, number box or text box. */
export type Controls = Readonly<Record<string, Slider | readonly unknown[] | boolean | number | string>>;

type ValueOf<Given> = Given extends readonly (infer Item)[]
  ? Item
  : Given extends boolean
    ? boolean
    : Given extends string
      ? string
      : number;

/** What the controls are set to, by name. */
export type Chosen<Given extends Controls> = { -readonly [Name in keyof Given]: ValueOf<Given[Name]> };

export type Values = Record<string, unknown>;

/** A control that has been checked. */
export type Control = { readonly name: string } & (
  | ({ readonly kind: "slider" } & Required<Slider>)
  | { readonly kind: "menu"; readonly value: unknown; readonly items: readonly unknown[] }
  | { readonly kind: "check box"; readonly value: boolean }
  | { readonly kind: "number box"; readonly value: number }
  | { readonly kind: "text box"; readonly value: string }
);

const LONGEST_LABEL = 60;

export function decimalsOf(value: number): number {
  return new Big(value).toFixed().split(".")[1]?.length ?? 0;
}

function usualStep(from: number, to: number, value: number): number {
  const decimals = Math.max(...[from, to, value].map(decimalsOf));
  if (decimals === 0 || from === to) return 1;
  return Number(`1e${Math.min(-decimals, new Big(to).minus(from).e - 1)}`);
}

/** The slider's nearest stop, in exact decimals: 0.3, where a browser sends 0.30000000000000004. */
export function nearestStop({ from, to, step }: Required<Slider>, value: number): number {
  const steps = new Big(Math.min(Math.max(value, from), to)).minus(from).div(step).round();
  const stop = steps.times(step).plus(from);
  return (stop.gt(to) ? stop.minus(step) : stop).toNumber();
}

function sliderOf(name: string, given: Slider): Control {
  const refuse = (cause: string): InputError => new InputError(`The slider ${quoted(name)} ${cause}.`);
  knownKeys(`the slider ${quoted(name)}`, given, ["from", "to", "step", "value"]);
  const { from, to, value = from } = given;
  for (const [key, number] of Object.entries({ from, to, value, step: given.step ?? 1 })) {
    if (!Number.isFinite(number)) throw refuse(`needs a number as "${key}", not ${quoted(number)}`);
  }
  if (from > to) throw refuse(`goes from ${from} down to ${to}: put the smaller end first`);
  if (value < from || value > to)
    throw refuse(`cannot start at ${value}: give a value from ${from} to ${to}`);
  const step = given.step ?? usualStep(from, to, value);
  if (step <= 0) throw refuse(`needs a step above 0, not ${step}`);
  const slider = { from, to, step, value };
  const [start, last] = [value, to].map((each) => nearestStop(slider, each));
  if (last === from)
    throw refuse(`cannot move from ${from}: give it a "to" that is at least one step higher`);
  if (start !== value)
    throw refuse(`cannot start at ${value} in steps of ${step} from ${from}: try ${start}`);
  return { name, kind: "slider", ...slider, to: last };
}

function controlOf(name: string, given: unknown): Control {
  if (typeof given === "boolean") return { name, kind: "check box", value: given };
  if (typeof given === "string") return { name, kind: "text box", value: given };
  if (typeof given === "number" && Number.isFinite(given)) return { name, kind: "number box", value: given };
  if (Array.isArray(given)) {
    if (given.length === 0)
      throw new InputError(`The menu ${quoted(name)} is an empty list: give it an item.`);
    return { name, kind: "menu", value: given[0], items: [...given] };
  }
  if (typeof given === "object" && given !== null) return sliderOf(name, given as Slider);
  throw new InputError(
    `The control ${quoted(name)} must be { from, to }, a list, true or false, a number or text, not ${quoted(given)}.`,
  );
}

export function checkControls(given: Controls): Control[] {
  if (!isObject(given) || Object.keys(given).length === 0) {
    throw new InputError(
      "interact needs its controls first, as an object such as { die: { from: 2, to: 20 } }.",
    );
  }
  return Object.entries(given).map(([name, each]) => controlOf(name, each));
}

export function startingValues(controls: readonly Control[]): Values {
  return Object.fromEntries(controls.map(({ name, value }) => [name, value]));
}

/** A value on one line. A function or an object goes by its name, if it has one. */
export function labelOf(value: unknown): string {
  const { name } = Object(value);
  const unnamed = (): string =>
    typeof value === "object" ? inspect(value, { breakLength: Infinity }) : String(value);
  const label = printable(
    (typeof name === "string" && name ? name : unnamed()).trim().replace(/\s*\n\s*/g, "; "),
  );
  return label.length > LONGEST_LABEL ? `${label.slice(0, LONGEST_LABEL - 3)}...` : label;
}

/** `With die = 6, overshoot = stay`. */
export function valuesLine(values: Values): string {
  const pairs = Object.entries(values).map(([name, value]) => `${printable(name)} = ${labelOf(value)}`);
  return `With ${pairs.join(", ")}`;
}

/** As `valuesLine`, and under it, in full, any text that the line had to shorten. */
export function valuesText(values: Values): string {
  const texts = Object.entries(values).flatMap(([name, value]) =>
    typeof value === "string" && labelOf(value) !== value.trim()
      ? `${printable(name)}:\n${value.trimEnd().split(/\r?\n/).map(printable).join("\n")}`
      : [],
  );
  return [valuesLine(values), ...texts].join("\n\n");
}
