// Where strategy iteration begins. A good guess saves rounds, and avoids a strategy too slow to evaluate.
import type { Components } from "./components";
import type { BestPlay, Contest } from "./contest";
import type { Effort } from "./effort";
import { SMALL_COMPONENT } from "./equations";
import { meanOver } from "./process";

/** One sweep of value iteration. Between equal payoffs it takes the option that is likelier to have reached an end. */
function sweep({ process, sides }: Contest, states: Int32Array, { strategy, payoffs }: BestPlay): void {
  const { firstRow, rows } = process;
  for (const state of states) {
    const [own, other] = [payoffs[sides[state]], payoffs[1 - sides[state]]];
    let [bestOwn, bestOther] = [-1, -1];
    for (let row = firstRow[state]; row < firstRow[state + 1]; row++) {
      const forOwn = meanOver(rows, row, own);
      if (forOwn < bestOwn) continue;
      const forOther = meanOver(rows, row, other);
      if (forOwn === bestOwn && forOther <= bestOther) continue;
      bestOwn = forOwn;
      bestOther = forOther;
      strategy[state] = row;
    }
    own[state] = bestOwn;
    other[state] = bestOther;
  }
}

/** Changes the strategy only where it must, so that play can leave the component from each of its states. */
async function ensureWayOut(
  { process }: Contest,
  { of }: Components,
  states: Int32Array,
  { strategy, payoffs }: BestPlay,
  effort: Effort,
): Promise<void> {
  const { firstRow, rows } = process;
  // The payoffs are about to be worked out exactly, so until then one of their lists is free to use for marks.
  const [canLeave] = payoffs;
  const component = of[states[0]];
  const leadsOut = (row: number): boolean => {
    for (let entry = rows.starts[row]; entry < rows.starts[row + 1]; entry++)
      if (of[rows.targets[entry]] !== component || canLeave[rows.targets[entry]] === 1) return true;
    return false;
  };
  const switchToWayOut = (state: number): boolean => {
    for (let row = firstRow[state]; row < firstRow[state + 1]; row++) {
      if (!leadsOut(row)) continue;
      strategy[state] = row;
      return true;
    }
    return false;
  };
  let open = Array.from(states);
  for (const state of open) canLeave[state] = 0;
  // Options are changed only once a pass has found no more ways out with the strategy as it is.
  let mayChange = false;
  while (open.length > 0) {
    const stillOpen = open.filter((state) => {
      const isOut = leadsOut(strategy[state]) || (mayChange && switchToWayOut(state));
      canLeave[state] = Number(isOut);
      return !isOut;
    });
    mayChange ||= stillOpen.length === open.length;
    // A way out may run with the order of the states or against it.
    open = stillOpen.reverse();
    if (effort.due()) await effort.pause();
  }
}

/** Sets a strategy that can leave the component from each of its `states`. The values outside must be known. */
export async function firstStrategy(
  contest: Contest,
  components: Components,
  states: Int32Array,
  play: BestPlay,
  effort: Effort,
): Promise<void> {
  const sweeps = states.length === 1 ? 1 : states.length <= SMALL_COMPONENT ? 2 : 100;
  for (let done = 0; done < sweeps; done++) {
    sweep(contest, states, play);
    if (effort.due()) await effort.pause();
  }
  await ensureWayOut(contest, components, states, play, effort);
}
