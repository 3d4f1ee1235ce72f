// In a standoff each side would rather wait for ever than be the one that moves on. Either might give way, and
// the answer would depend on which, so there is no single best play.
import { Components } from "./components";
import type { Contest } from "./contest";
import type { Effort } from "./effort";
import { Rows } from "./rows";

/**
 * The states among which `staller` can keep the play for ever, at no loss, while the other side keeps to its own
 * best options. It drops the states that fail this, and splits the rest into components, until nothing changes.
 */
async function stalledStates(
  { process, sides }: Contest,
  states: readonly number[],
  isWorse: Uint8Array,
  staller: number,
  effort: Effort,
): Promise<number[]> {
  const { firstRow, rows } = process;
  const places = new Map(states.map((state, place) => [state, place]));
  /** Each state's component among those that are left, or -1 once it is dropped. */
  let groups: Int32Array = new Int32Array(states.length);
  for (let count = 0; ;) {
    const [staying, before] = [new Rows(), count];
    let hasDropped = false;
    states.forEach((state, place) => {
      let [stays, leaves] = [false, false];
      for (let row = firstRow[state]; groups[place] >= 0 && row < firstRow[state + 1]; row++) {
        if (isWorse[row]) continue;
        const targets = rows.targets.subarray(rows.starts[row], rows.starts[row + 1]);
        const isInside = targets.every((target) => groups[places.get(target) ?? -1] === groups[place]);
        if (isInside) for (const target of targets) staying.add(places.get(target) as number, 1);
        [stays, leaves] = [stays || isInside, leaves || !isInside];
      }
      staying.endRow();
      if (groups[place] < 0 || (stays && (sides[state] === staller || !leaves))) return;
      groups[place] = -1;
      hasDropped = true;
    });
    if (groups.every((group) => group < 0)) return [];
    const [from, to] = [0, 1].map((shift) => staying.starts.subarray(shift, states.length + shift));
    const split = new Components({ targets: staying.targets, from, to }, states.length);
    groups = groups.map((group, place) => (group < 0 ? -1 : split.of[place]));
    count = split.count;
    if (!hasDropped && count === before) return states.filter((_, place) => groups[place] >= 0);
    if (effort.due()) await effort.pause();
  }
}

/** A state of a standoff in the component, if it has one. `isWorse` marks the options that are not best. */
export async function findStandoff(
  contest: Contest,
  states: Int32Array,
  isWorse: Uint8Array,
  effort: Effort,
): Promise<number | undefined> {
  const { process, sides } = contest;
  // Each side needs a state of its own.
  if (states.length < 2) return undefined;
  for (const staller of [0, 1]) {
    const waiting = (await stalledStates(contest, Array.from(states), isWorse, staller, effort)).find(
      (state) =>
        sides[state] !== staller &&
        isWorse.subarray(process.firstRow[state], process.firstRow[state + 1]).includes(1),
    );
    if (waiting !== undefined) return waiting;
  }
  return undefined;
}
