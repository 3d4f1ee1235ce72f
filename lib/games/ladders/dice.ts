// What a roll can be, as in "Dice" in docs/house-rules.md. The rolling itself is in die.ts.
import { numeric } from "../../core/check";
import { InputError } from "../../core/errors";
import { decimal, listed, quoted } from "../../core/format";
import { LIMITS } from "./limits";

/** A number of faces, or text: `2d6`, `faces:1,1,2,3` or `weights:3,2,1`. */
export type DieSpec = number | string;

export interface Dice {
  /** Every roll that can come up, in rising order. */
  readonly rolls: readonly number[];
  /** The chance of `rolls[i]` is `weights[i] / total`. */
  readonly weights: readonly number[];
  readonly total: number;
  readonly highest: number;
  readonly mean: number;
  /** The roll for each way of falling, if those are equally likely and no more than the faces of the largest die. */
  readonly faces?: readonly number[];
}

const SUM = /^(\d*)d(\d+)$/;
const LIST = /^(faces|weights):(.*)$/;
const MOST_WEIGHT = 1e12;

/** `byRoll[r]` is the weight of roll r. */
function weighted(byRoll: readonly number[], faces?: readonly number[]): Dice {
  const rolls = [...byRoll.keys()].filter((roll) => byRoll[roll] > 0);
  const weights = rolls.map((roll) => byRoll[roll]);
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  const mean = rolls.reduce((sum, roll) => sum + roll * byRoll[roll], 0) / total;
  return { rolls, weights, total, highest: rolls[rolls.length - 1], mean, faces };
}

function withFaces(faces: readonly number[]): Dice {
  const byRoll = Array<number>(Math.max(...faces) + 1).fill(0);
  for (const face of faces) byRoll[face]++;
  return weighted(byRoll, faces);
}

function sumOf(count: number, sides: number): Dice {
  const pips = Array.from({ length: sides }, (_, face) => face + 1);
  if (sides ** count <= LIMITS.die) {
    let faces = [0];
    for (let die = 0; die < count; die++) faces = faces.flatMap((sum) => pips.map((pip) => sum + pip));
    return withFaces(faces);
  }
  let ways = [1];
  for (let die = 0; die < count; die++) {
    const next = Array<number>(ways.length + sides).fill(0);
    ways.forEach((some, sum) => pips.forEach((pip) => (next[sum + pip] += some)));
    ways = next;
  }
  return weighted(ways);
}

function parseDice(spec: DieSpec): Dice {
  if (typeof spec === "number") return sumOf(1, spec);
  const [, form, list] = LIST.exec(spec) ?? [];
  if (form === "faces") return withFaces(list.split(",").map(Number));
  if (form === "weights") return weighted([0, ...list.split(",").map(Number)]);
  const [count, sides] = spec.split("d").map(Number);
  return sumOf(count, sides);
}

/** Kept, since a study asks for the same die again and again. */
let latest: { spec: DieSpec; dice: Dice } | undefined;

/** The rolls of a die that `checkedDie` has passed, and their chances. */
export function diceOf(spec: DieSpec): Dice {
  if (latest?.spec !== spec) latest = { spec, dice: parseDice(spec) };
  return latest.dice;
}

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
  const [isLegal, expected] =
    form === "faces"
      ? [
          (face: number) => Number.isInteger(face) && face >= 1 && face <= LIMITS.die,
          `each face must be a whole number from 1 to ${decimal(LIMITS.die)}`,
        ]
      : [
          (weight: number) => weight >= 0 && weight <= MOST_WEIGHT,
          `each weight must be a number from 0 to ${decimal(MOST_WEIGHT)}`,
        ];
  const odd = entries.find((entry) => typeof entry !== "number" || !isLegal(entry));
  if (odd !== undefined) throw fault(`${expected}, not ${quoted(odd)}`);
  if (entries.length > LIMITS.die) throw fault(`there are over ${decimal(LIMITS.die)} ${form}`);
  if (entries.every((entry) => entry === 0)) throw fault("at least one weight must be above 0");
  return `${form}:${entries.join(",")}`;
}

/** Checks a die that is given as text or a list, and spells it in the usual way. `refusal` begins the message for neither. */
export function checkedDie(given: string | readonly unknown[], refusal: string): DieSpec {
  const written = String(given);
  const text = written
    .trim()
    .toLowerCase()
    .replace(/\s+/g, " ")
    .replace(/ ?([:,]) ?/g, "$1");
  const [, count, sides] = SUM.exec(text) ?? [];
  if (sides !== undefined) return checkedSum(written, Number(count || 1), Number(sides));
  const [, form, list] = LIST.exec(text) ?? [];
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

/** `a die of 6 faces`, `the sum of 2 dice of 6 faces`. */
export function dieWords(die: DieSpec): string {
  if (typeof die === "number") return `a die of ${die} faces`;
  const [, form, list] = LIST.exec(die) ?? [];
  if (form === "faces") return `a die with the faces ${list}`;
  if (form === "weights") return `a die loaded ${list.replaceAll(",", ":")}`;
  const [count, sides] = die.split("d");
  return `the sum of ${count} dice of ${sides} faces`;
}
