// When the states outgrow the limits, this finds which parts of them kept growing.
import { decimal, listed } from "../../../core/format";
import type { States } from "./states";

const SAMPLES = 400;
const MOST_NAMED = 3;

/** Each number in a value, and the length of each list, text and object. The items of a list count as their largest. */
function sizesIn(value: unknown, path: string, sizes: Map<string, number>): Map<string, number> {
  const note = (name: string, size: number): void => {
    const earlier = sizes.get(name) ?? 0;
    sizes.set(name, Math.abs(size) > Math.abs(earlier) ? size : earlier);
  };
  if (typeof value === "number") note(path, value);
  else if (typeof value === "string" || Array.isArray(value)) note(`the length of ${path}`, value.length);
  if (Array.isArray(value)) for (const item of value) sizesIn(item, `${path}[]`, sizes);
  else if (typeof value === "object" && value !== null) {
    note(`the number of keys in ${path}`, Object.keys(value).length);
    for (const [key, item] of Object.entries(value)) sizesIn(item, `${path}.${key}`, sizes);
  }
  return sizes;
}

/** Of the pairs of samples that differ, the share in which the later is further from 0. */
function steadiness(sizes: readonly number[]): number {
  let [rises, falls] = [0, 0];
  for (let later = 1; later < sizes.length; later++) {
    for (let earlier = 0; earlier < later; earlier++) {
      if (Math.abs(sizes[later]) > Math.abs(sizes[earlier])) rises++;
      else if (Math.abs(sizes[later]) < Math.abs(sizes[earlier])) falls++;
    }
  }
  // Equal pairs are left out, since a counter may stay the same for many states.
  return rises / (rises + falls || 1);
}

/** States are found in order of the fewest steps to them, so a counter is the part that rises most steadily. */
export function whatGrew(states: States): string {
  const count = Math.min(SAMPLES, states.size - 1);
  const samples = Array.from({ length: count }, (_, at) => {
    const state = 1 + Math.floor(((states.size - 2) * at) / Math.max(1, count - 1));
    return sizesIn(states.at(state), "state", new Map());
  });
  const names = [...new Set(samples.flatMap((sample) => [...sample.keys()]))].slice(0, 200);
  const parts = names
    .map((name) => ({ name, sizes: samples.map((sample) => sample.get(name) ?? 0) }))
    .map(({ name, sizes }) => ({ name, sizes, distinct: new Set(sizes).size, steadiness: steadiness(sizes) }))
    .filter(({ distinct }) => distinct > 2)
    .sort((a, b) => b.steadiness - a.steadiness || b.distinct - a.distinct)
    .slice(0, MOST_NAMED);
  const write = (size: number): string => (Number.isInteger(size) ? decimal(size) : size.toPrecision(3));
  const phrases = parts.map(
    ({ name, sizes }) => `${name} (${write(Math.min(...sizes))} to ${write(Math.max(...sizes))})`,
  );
  return phrases.length > 0 ? `What grew most steadily: ${listed(phrases)}. ` : "";
}
