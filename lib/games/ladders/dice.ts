// What a roll can be, as in "Dice" in docs/house-rules.md. The rolling itself is in die.ts.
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
  /**
   * A roll for each equally likely way that the dice can fall. A loaded die has none, nor has a sum with over
   * 1,000 ways.
   */
  readonly faces?: readonly number[];
}

export const LIST_DIE: RegExp = /^(faces|weights):(.*)$/;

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
  const [, form, list] = LIST_DIE.exec(spec) ?? [];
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

/** `a die of 6 faces`, `the sum of 2 dice of 6 faces`. */
export function dieWords(die: DieSpec): string {
  if (typeof die === "number") return `a die of ${die} faces`;
  const [, form, list] = LIST_DIE.exec(die) ?? [];
  if (form === "faces") return `a die with the faces ${list}`;
  if (form === "weights") return `a die loaded ${list.replaceAll(",", ":")}`;
  const [count, sides] = die.split("d");
  return `the sum of ${count} dice of ${sides} faces`;
}
