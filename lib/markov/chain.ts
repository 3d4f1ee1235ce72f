import type { Effort } from "./effort";
import { Rows } from "./rows";

/** The ways out of a chain. `STUCK` stands for every state that leads to no end; seat s wins by `WON + s`. */
export const STUCK: number = 0;
export const WON: number = 1;

export function exitsOf({ seats }: { readonly seats: number }): number {
  return WON + seats;
}

/** A Markov chain over the states from which the game can still end. */
export interface Chain {
  /** Each state's key, in rising order. None if the game cannot end. */
  readonly keys: Float64Array;
  /** Where one step takes each state. Exit e is the target `keys.length + e`. */
  readonly rows: Rows;
  readonly start: number;
  /** The seats that the chain follows. A turn is one step for each. */
  readonly seats: number;
  /** How many states a turn can begin in. They come first. */
  readonly turnStarts: number;
}

/** A chain, with what a search of its states has shown. */
export interface Searched extends Chain {
  /** Whether no stuck state can be reached. */
  readonly alwaysEnds: boolean;
  /** The fewest steps to a win. */
  readonly fewestSteps: number | null;
}

export interface Explored extends Searched {
  /** The key of every state that can be reached, stuck ones too. */
  readonly reached: readonly number[];
}

/** Names states by whole numbers from 0, and says where each leads. */
export interface Space {
  readonly start: number;
  readonly seats: number;
  /** A turn begins in a state whose key is less than this. */
  readonly turnStartsBelow: number;
  /** Calls `onOutcome` for each outcome of a step, with the next state's key or else `winKey(seat)`. */
  step(key: number, onOutcome: (next: number, chance: number) => void): void;
  /** Is told how many states have been found, and may throw to stop the search. */
  check?(states: number): void;
}

/** The key that stands for a win by `seat`. It is negative, so no state has it. */
export function winKey(seat: number): number {
  return -(WON + seat);
}

/** The states that lead to a win, found backwards from the wins. */
function liveStates({ starts, targets, count, entries }: Rows): Uint8Array {
  // A linked list for each state, of the entries that lead into it.
  const latestInto = new Int32Array(count).fill(-1);
  const earlierInto = new Int32Array(entries);
  const sources = new Int32Array(entries);
  const isLive = new Uint8Array(count);
  const open: number[] = [];
  const markLive = (state: number): void => {
    if (!isLive[state]) open.push(state);
    isLive[state] = 1;
  };
  for (let state = 0; state < count; state++) {
    for (let entry = starts[state]; entry < starts[state + 1]; entry++) {
      const target = targets[entry];
      if (target < 0) markLive(state);
      else {
        sources[entry] = state;
        earlierInto[entry] = latestInto[target];
        latestInto[target] = entry;
      }
    }
  }
  for (let state = open.pop(); state !== undefined; state = open.pop())
    for (let entry = latestInto[state]; entry >= 0; entry = earlierInto[entry]) markLive(sources[entry]);
  return isLive;
}

/** Keeps the live states, in order of key so that states which lead to each other lie close in memory. */
function compact(
  found: Rows,
  reached: number[],
  numbers: Map<number, number>,
): Pick<Chain, "keys" | "rows" | "start"> {
  const isLive = liveStates(found);
  const keys = Float64Array.from(reached.filter((_, state) => isLive[state])).sort();
  const order = Int32Array.from(keys, (key) => numbers.get(key) as number);
  const places = new Int32Array(found.count).fill(keys.length + STUCK);
  order.forEach((state, place) => (places[state] = place));
  const rows = new Rows(keys.length, found.entries);
  for (const state of order) {
    const [from, to] = [found.starts[state], found.starts[state + 1]];
    // Rounding leaves a row's sum just off 1, and a million turns would magnify the error.
    let total = 0;
    for (let entry = from; entry < to; entry++) total += found.chances[entry];
    for (let entry = from; entry < to; entry++) {
      const target = found.targets[entry];
      rows.add(target < 0 ? keys.length - target : places[target], found.chances[entry] / total);
    }
    rows.endRow();
  }
  return { keys, rows, start: places[0] };
}

/** Finds every state that the start leads to, breadth first. */
export async function explore(space: Space, effort: Effort): Promise<Explored> {
  const reached = [space.start];
  const numbers = new Map([[space.start, 0]]);
  const found = new Rows();
  const exits = exitsOf(space);
  /** The latest entry for each exit and state, so that outcomes with the same target share one entry. */
  const latest: number[] = Array<number>(exits + 1).fill(-1);
  let [steps, endOfLevel] = [1, 1];
  let fewestSteps: number | null = null;
  const onOutcome = (next: number, chance: number): void => {
    if (next < 0) fewestSteps ??= steps;
    let target = next < 0 ? next : numbers.get(next);
    if (target === undefined) {
      target = reached.length;
      reached.push(next);
      numbers.set(next, target);
      latest.push(-1);
    }
    const entry = latest[exits + target];
    if (entry >= found.starts[found.count]) found.chances[entry] += chance;
    else {
      latest[exits + target] = found.entries;
      found.add(target, chance);
    }
  };
  for (let state = 0; state < reached.length; state++) {
    if (state === endOfLevel) [steps, endOfLevel] = [steps + 1, reached.length];
    space.step(reached[state], onOutcome);
    found.endRow();
    space.check?.(reached.length);
    if (effort.due()) await effort.pause();
  }
  const live = compact(found, reached, numbers);
  const turnStarts = live.keys.findLastIndex((key) => key < space.turnStartsBelow) + 1;
  const alwaysEnds = live.keys.length === reached.length;
  return { ...live, seats: space.seats, turnStarts, reached, alwaysEnds, fewestSteps };
}
