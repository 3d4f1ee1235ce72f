// A setting is a zod schema with the words that a flag, a control and an error message need.
import { numeric } from "./check";
import { InputError } from "./errors";
import { decimal, listed, quoted } from "./format";
import * as z from "./zod";

/** The ends and the step of a slider. */
export type Scale = readonly [min: number, max: number, step?: number];

export interface Wording<Value> {
  /** The name of its control. */
  readonly label: string;
  /** What its flag does, for `--help`. */
  readonly help: string;
  /** How an error message names it, if not by its key. */
  readonly subject?: string;
  /** A one-letter name that a sweep also accepts. */
  readonly letter?: string;
  /** What to print about this value among the rules under a board, if anything. */
  sentence?(value: Value): string | undefined;
}

/** How a value is entered: picked from a list, switched on, or typed. */
export type Entry =
  | { readonly by: "choice"; readonly choices: Readonly<Record<string, string>> }
  | { readonly by: "toggle" }
  | {
      readonly by: "typing";
      /** Stands for the value in `--help`, as `n` in `--die <n>`. */
      readonly argument: string;
      /** Text that makes no sense is returned as it is, so that the check can quote it. */
      parse(text: string): unknown;
      /** The usual values. Without them, the control is a box alone. */
      readonly slider?: Scale;
      /** What leaving it out means, if it has no default: in the empty box, and in `--help`. */
      readonly unset?: { readonly label: string; readonly help: string };
    };

export interface Setting<Value = unknown> extends Wording<Value> {
  /** @internal Left out of the declarations, so that a cell's compiler never has to read zod's. */
  readonly schema: z.ZodMiniType<Value>;
  /** The allowed values, to follow "… must be" in an error message. */
  readonly expected: string;
  readonly default: Value;
  readonly entry: Entry;
  /** Converts another spelling to the one that the schema takes. It may throw a fuller message than `refusal`. */
  respell?(given: unknown, refusal: string): unknown;
}

/** The type of an object with a value for each setting. Its fields keep the settings' doc comments. */
export type ValuesOf<Settings extends Record<string, Setting>> = {
  readonly [Name in keyof Settings]: Settings[Name]["default"];
};

/** One of a few words. `choices` gives each with its label, and the first is the default. */
export function choice<Word extends string>(
  choices: Readonly<Record<Word, string>>,
  wording: Wording<Word>,
): Setting<Word> {
  const words = Object.keys(choices) as Word[];
  const entry = { by: "choice", choices } as const;
  return { ...wording, schema: z.enum(words), expected: listed(words, "or"), default: words[0], entry };
}

/** Off by default. */
export function toggle(wording: Wording<boolean>): Setting<boolean> {
  const entry = { by: "toggle" } as const;
  return { ...wording, schema: z.boolean(), expected: "true or false", default: false, entry };
}

type Typing = Omit<Extract<Entry, { by: "typing" }>, "by" | "parse">;

/** A whole number. With a default of `undefined`, it stays unset unless it is given. */
export function integer<Default extends number | undefined>(
  range: { readonly least: number; readonly most: number; readonly default: Default },
  { argument, slider, unset, ...wording }: Wording<number | Default> & Typing,
): Setting<number | Default> {
  return {
    ...wording,
    schema: z.int().check(z.gte(range.least), z.lte(range.most)),
    expected: `a whole number from ${decimal(range.least)} to ${decimal(range.most)}`,
    default: range.default,
    entry: { by: "typing", argument, parse: numeric, slider, unset },
  };
}

/** The given value if the setting allows it. `subject` is how the message names it if not. */
export function checkValue<Value>(subject: string, setting: Setting<Value>, given: unknown): Value {
  const refusal = `${subject} must be ${setting.expected}, not ${quoted(given)}.`;
  const result = setting.schema.safeParse(setting.respell ? setting.respell(given, refusal) : given);
  if (result.success) return result.data;
  throw new InputError(refusal);
}

/** The given value, checked, or the default if none was given. */
export function checkSetting<Value>(name: string, setting: Setting<Value>, given: unknown): Value {
  return given === undefined || given === null
    ? setting.default
    : checkValue(setting.subject ?? name, setting, given);
}
