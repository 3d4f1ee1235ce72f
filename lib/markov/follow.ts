import type { Chain } from "./chain";
import { type Effort, CHAIN_LIMITS, LEAST_SURE_CHANCE } from "./effort";
import { Flow } from "./flow";
import type { Lengths } from "./lengths";
import type { Race } from "./race";
import { type Change, changeOf, GeometricTailWatch } from "./geometric-tail";

/** Lags are multiples of this, so that a chain that goes round in a short cycle is met at the same point. */
const LAG_UNIT = 60;
/** Even a chain that is small enough to square is followed this far, since only single turns show the mode. */
const TURNS_BEFORE_SQUARING = 1 << 16;
const NEGLIGIBLE = 1e-11;
const TAIL_ERROR = 1e-16;

/** How small the chance that the game is still to end must be, before it can change no figure. */
function smallEnough(lengths: Lengths, { most }: Change, lag: number): number {
  if (most >= 1) return LEAST_SURE_CHANCE;
  const turn = lengths.chances.length;
  // Every state shrinks by `most` or more in each lag, which bounds how late the rest can end.
  const latest = turn + (4 * lag) / (1 - most);
  const shares = [...lengths.seats, ...(turn < lengths.band[1] ? [lengths.inBand] : [])];
  const least = Math.min(...shares, lengths.squaredDeviations / latest ** 2);
  return Math.max(LEAST_SURE_CHANCE, Math.min(NEGLIGIBLE * least, TAIL_ERROR * lengths.total));
}

/** A guess: first the chance travels from the first states to the last, and then what is left of it decays. */
function progressOf(flow: Flow, race: Race): number {
  const { mass, live, chain } = flow;
  let along = 0;
  for (let state = 0; state < chain.turnStarts; state++) along += state * mass[state];
  const crossed = live > 0 ? along / live / chain.turnStarts : 1;
  return 0.4 * crossed + (0.6 * Math.log(race.stillToEnd(flow))) / Math.log(TAIL_ERROR / 100);
}

export function canSquare({ turnStarts }: Chain): boolean {
  return turnStarts <= CHAIN_LIMITS.squaredStates;
}

/**
 * Records turn after turn in `lengths`, and at least `wanted` if the game can last so long. Gives nothing if
 * that decided every figure, and otherwise the flow where it stopped.
 */
export async function follow(
  chain: Chain,
  race: Race,
  lengths: Lengths,
  wanted: number,
  effort: Effort,
): Promise<Flow | undefined> {
  let flow = new Flow(chain, effort);
  const tailWatch = new GeometricTailWatch(effort);
  for (let turn = 0; ;) {
    const earlier = flow.mass.slice();
    const last = canSquare(flow.chain) ? Math.max(wanted, TURNS_BEFORE_SQUARING) : Infinity;
    const lag = Math.min(LAG_UNIT * Math.ceil((turn + 1) / (8 * LAG_UNIT)), CHAIN_LIMITS.turns - turn);
    if (turn >= last || lag === 0) return flow;
    for (const end = turn + lag; turn < end; turn++) {
      if (effort.isSpent) return flow;
      flow.turn();
      lengths.push(race.read(flow), race.wins);
      effort.work += race.wins.length;
      if (effort.due()) await effort.pause(progressOf(flow, race));
    }
    const change = changeOf(flow, earlier);
    if (race.stillToEnd(flow) <= smallEnough(lengths, change, lag)) return undefined;
    flow = (await tailWatch.simplified(flow, change, lag, turn)) ?? flow;
  }
}
