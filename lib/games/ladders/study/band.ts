import { numeric, wholeNumber } from "../../../core/check";
import { InputError } from "../../../core/errors";
import { quoted } from "../../../core/format";
import type { Band } from "../../../markov/band";
import { LIMITS } from "../limits";

export type { Band };

/** From a pair of numbers, or text such as `50..100`. The course's band is the default. */
export function bandOf(given: readonly number[] | string = [50, 100]): Band {
  const ends = typeof given === "string" ? given.split("..").map(numeric) : given;
  if (!Array.isArray(ends) || ends.length !== 2) {
    throw new InputError(`The band of turns must be two numbers, such as 50..100, not ${quoted(given)}.`);
  }
  const from = wholeNumber("The start of the band of turns", ends[0], 0, LIMITS.turns);
  return [from, wholeNumber("The end of the band of turns", ends[1], Math.max(1, from), LIMITS.turns)];
}
