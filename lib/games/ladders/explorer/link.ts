// A state as the part of an address after its #, such as `players=3&seed=a&config=Hold+10+1+2&v=1`.
import { didYouMean } from "../../../core/check";
import { InputError } from "../../../core/errors";
import { decimal, quoted } from "../../../core/format";
import { plainLines } from "../../../core/text";
import { checkState } from "./check";
import { changesBetween, DEFAULTS, type FieldName, isInUse, type State } from "./state";

/** The version comes last, so that a link that was cut short is never read as a shorter config. */
const VERSION = 1;
export const LONGEST_FRAGMENT: number = 100_000;

const FIELDS = Object.keys(DEFAULTS).filter((name) => name !== "source") as FieldName[];

export function fragmentOf(state: State): string {
  const { source } = state;
  // A board file can set its own defaults, so with a board every field is written.
  const isWritten = (name: FieldName): boolean =>
    isInUse(name, source) && (source === "board" || name === source || state[name] !== DEFAULTS[name]);
  const fields = FIELDS.filter(isWritten).map((name) => [name, state[name]]);
  return new URLSearchParams([...fields, ["v", String(VERSION)]]).toString();
}

function fieldsIn(fragment: string): Partial<Record<FieldName, string>> {
  const [, body, version] = /^(.*)&v=(\d{1,9})$/s.exec(fragment) ?? [];
  if (version === undefined)
    throw new InputError(`It is cut short or damaged: a whole link ends in "&v=${VERSION}".`);
  if (Number(version) !== VERSION)
    throw new InputError(`It is of version ${version}, and this page reads ${VERSION}. Use a newer turnlab.`);
  try {
    // URLSearchParams would read a broken escape as other text.
    decodeURIComponent(body);
  } catch {
    throw new InputError("It is damaged: a % in it stands for no character.");
  }
  const fields: Partial<Record<FieldName, string>> = {};
  for (const [key, text] of new URLSearchParams(body)) {
    const name = FIELDS.find((each) => each === key);
    if (!name) throw new InputError(`Unknown setting ${quoted(key)}. ${didYouMean(key, FIELDS)}`);
    if (name in fields) throw new InputError(`${name} is given twice.`);
    fields[name] = name === "config" || name === "board" ? plainLines(text) : text;
  }
  return fields;
}

/** The state that a fragment spells out, whether or not its values are legal. */
export function draftIn(fragment: string): State {
  const fields = fieldsIn(fragment);
  const source = fields.board === undefined ? "config" : "board";
  if (!(source in fields)) throw new InputError("It has neither a config nor a board.");
  const clash = FIELDS.find((name) => name in fields && !isInUse(name, source));
  if (clash) throw new InputError(`A board says where everything is, so it takes no ${clash}.`);
  const state: State = { ...DEFAULTS, ...fields, source };
  return { ...state, ...changesBetween({}, checkState(state).boardSettings ?? {}), ...fields };
}

/** The legal state in a link's fragment, which may have come from anywhere. */
export function stateIn(fragment: string): State {
  if (fragment.length > LONGEST_FRAGMENT)
    throw new InputError(`It is over the limit of ${decimal(LONGEST_FRAGMENT)} characters.`);
  const state = draftIn(fragment);
  const [fault] = checkState(state).faults.values();
  if (fault) throw new InputError(fault);
  return state;
}
