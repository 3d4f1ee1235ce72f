// Advances chains a turn at a time, until what is left of the game can change no figure.
import type { Chain } from "./chain";
import { type Effort, CHAIN_LIMITS, LEAST_SURE_CHANCE } from "./effort";
import { Flow } from "./flow";
import type { Lengths } from "./lengths";
import type { Race } from "./race";
import { type Change, changeOf, GeometricTailWatch } from "./geometric-tail";

/** A lag is the turns between two checks. As a multiple of this, it meets any short cycle at the same point. */
const LAG_UNIT = 60;
/** Even a chain that is small enough to square is followed this far, since only single turns show the mode. */
const TURNS_BEFORE_SQUARING = 1 << 16;
/** What is left out is at most this share of the smallest figure. */
const NEGLIGIBLE = 1e-11;
/** It is also at most this share of the chance that the game ends. */
const TAIL_ERROR = 1e-16;

/** How small the chance that the game is still to end must be, before it can change no figure. */
function smallEnough(lengths: Lengths, changes: readonly Change[], lag: number): number {
  const most = Math.max(...changes.map((change) => change.most));
  if (most >= 1) return LEAST_SURE_CHANCE;
  const turn = lengths.chances.length;
  // Every state shrinks by `most` or more in each lag, which bounds how late the rest can end.
  const latest = turn + (4 * lag) / (1 - most);
  const shares = [...lengths.seats, ...(turn < lengths.band[1] ? [lengths.inBand] : [])];
  const least = Math.min(...shares, lengths.squaredDeviations / latest ** 2);
  return Math.max(LEAST_SURE_CHANCE, Math.min(NEGLIGIBLE * least, TAIL_ERROR * lengths.total));
}

/** A guess for the progress bar: how far the chance has moved along the states, and how far it has decayed. */
function progressOf(flows: readonly Flow[], race: Race): number {
  const { mass, live, chain } = flows[0];
  let along = 0;
  for (let state = 0; state < chain.turnStarts; state++) along += state * mass[state];
  const crossed = live > 0 ? along / live / chain.turnStarts : 1;
  return 0.4 * crossed + (0.6 * Math.log(race.stillToEnd(flows))) / Math.log(TAIL_ERROR / 100);
}

export function canSquare({ chain }: Flow): boolean {
  return chain.turnStarts <= CHAIN_LIMITS.squaredStates;
}

/**
 * Records turn after turn in `lengths`, and at least `wanted` if the game can last so long. Gives nothing if
 * that decided every figure, and otherwise the flows where they stopped.
 */
export async function follow(
  chains: readonly Chain[],
  race: Race,
  lengths: Lengths,
  wanted: number,
  effort: Effort,
): Promise<Flow[] | undefined> {
  const flows = chains.map((chain) => new Flow(chain, effort));
  const tailWatches = chains.map(() => new GeometricTailWatch(effort));
  for (let turn = 0; ;) {
    const earlier = flows.map((flow) => flow.mass.slice());
    const last = flows.every(canSquare) ? Math.max(wanted, TURNS_BEFORE_SQUARING) : Infinity;
    const lag = Math.min(LAG_UNIT * Math.ceil((turn + 1) / (8 * LAG_UNIT)), CHAIN_LIMITS.turns - turn);
    if (turn >= last || lag === 0) return flows;
    for (const end = turn + lag; turn < end; turn++) {
      if (effort.isSpent) return flows;
      for (const flow of flows) flow.turn();
      lengths.push(race.read(flows), race.wins);
      effort.work += race.wins.length;
      if (effort.due()) await effort.pause(progressOf(flows, race));
    }
    const changes = flows.map((flow, at) => changeOf(flow, earlier[at]));
    if (race.stillToEnd(flows) <= smallEnough(lengths, changes, lag)) return undefined;
    for (const [at, flow] of flows.entries())
      flows[at] = (await tailWatches[at].simplified(flow, changes[at], lag, turn)) ?? flow;
  }
}
