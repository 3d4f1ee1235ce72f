// What makes a die or a roll legal.
import { numeric } from "../../core/check";
import { InputError } from "../../core/errors";
import { decimal, listed, quoted } from "../../core/format";
import { diceOf, type DieSpec, LIST_DIE } from "./dice";
import { LIMITS } from "./limits";

const SUM_DIE = /^(\d*)d(\d+)$/;
const MOST_WEIGHT = 1e12;

const FACE = {
  isLegal: (face: number): boolean => Number.isInteger(face) && face >= 1 && face <= LIMITS.die,
  expected: `each face must be a whole number from 1 to ${decimal(LIMITS.die)}`,
};
const WEIGHT = {
  isLegal: (weight: number): boolean => weight >= 0 && weight <= MOST_WEIGHT,
  expected: `each weight must be a number from 0 to ${decimal(MOST_WEIGHT)}`,
};

function checkedSum(written: string, count: number, sides: number): DieSpec {
  if (count < 1 || sides < 1 || count * sides > LIMITS.die) {
    const range = `from 1 to ${decimal(LIMITS.die)}`;
    throw new InputError(`A roll must be a whole number ${range}, so the die cannot be ${quoted(written)}.`);
  }
  return count === 1 && sides > 1 ? sides : `${count}d${sides}`;
}

function checkedList(written: string, form: string, list: string): DieSpec {
  const fault = (reason: string): InputError => new InputError(`In the die ${quoted(written)}, ${reason}.`);
  const entries = list.split(/[, ]/).map(numeric);
  const { isLegal, expected } = form === "faces" ? FACE : WEIGHT;
  const illegal = entries.find((entry) => typeof entry !== "number" || !isLegal(entry));
  if (illegal !== undefined) throw fault(`${expected}, not ${quoted(illegal)}`);
  if (entries.length > LIMITS.die) throw fault(`there are over ${decimal(LIMITS.die)} ${form}`);
  if (entries.every((entry) => entry === 0)) throw fault("at least one weight must be above 0");
  return `${form}:${entries.join(",")}`;
}

/** `weights:0,5 1,5` may be two weights with decimal commas, or four whole ones. */
export function refuseDecimalCommas(written: string): void {
  const [, list = ""] = /weights\s*:(.*)/is.exec(written) ?? [];
  if (!/^[\s";]*(\d+(,\d+)?,?[\s";]+)+\d+(,\d+)?[\s",;]*$/.test(list) || !/\d,\d/.test(list)) return;
  throw new InputError(
    `The commas in ${quoted(written)} could be decimal commas. Write decimals with a point, and one comma ` +
      "between weights, as in weights:0.5,1.5.",
  );
}

/**
 * Checks a die that is given as text or a list, and gives its standard spelling. `refusal` is said of text
 * that is no die.
 */
export function checkedDie(given: string | readonly unknown[], refusal: string): DieSpec {
  const written = String(given);
  refuseDecimalCommas(written);
  const text = written
    .trim()
    .toLowerCase()
    .replace(/\s+/g, " ")
    .replace(/ ?([:,]) ?/g, "$1");
  const [, count, sides] = SUM_DIE.exec(text) ?? [];
  if (sides !== undefined) return checkedSum(written, Number(count || 1), Number(sides));
  const [, form, list] = LIST_DIE.exec(text) ?? [];
  if (form !== undefined) return checkedList(written, form, list);
  if (Array.isArray(given) || /^[\d.]+(,[\d.]+)+$/.test(text)) {
    throw new InputError(
      `The die ${quoted(written)} could mean two things. Write ${quoted(`faces:${text}`)} for equally likely faces, ` +
        `or ${quoted(`weights:${text}`)} for the proportions of 1, 2, 3 and so on.`,
    );
  }
  if (/^\d+$/.test(text)) return Number(text);
  throw new InputError(`${refusal} Other dice are written as 2d6, faces:1,1,2,3 or weights:3,2,1.`);
}

/** Refuses a roll that cannot come up. `subject` begins the message. */
export function checkRoll(subject: string, roll: number, die: DieSpec): number {
  const { rolls, highest } = diceOf(die);
  if (rolls.includes(roll)) return roll;
  const isRun = rolls.length > 2 && highest - rolls[0] === rolls.length - 1;
  const gives = isRun ? `${rolls[0]} to ${decimal(highest)}` : listed(rolls.map(String), "or");
  throw new InputError(`${subject} must be one that the die can give (${gives}), not ${quoted(roll)}.`);
}
