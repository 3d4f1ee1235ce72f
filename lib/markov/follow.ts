import type { Chain } from "./chain";
import { type Effort, EXACT_LIMITS, LEAST_SURE_CHANCE } from "./effort";
import { Flow } from "./flow";
import type { Ledger } from "./ledger";
import type { Race } from "./race";
import { type Change, changeOf, Settling } from "./settle";

/** Lags are multiples of this, so that a chain that goes round in a short cycle is met at the same point. */
const LAG_UNIT = 60;
/** Even a chain that could leap sooner is followed this far, since only that finds the mode. */
const TURNS_BEFORE_LEAPING = 1 << 16;
const NEGLIGIBLE = 1e-11;
const TAIL_ERROR = 1e-16;

/** How small the chance that the game is still to end must be, if no figure is to feel the rest. */
function smallEnough(ledger: Ledger, { most }: Change, lag: number): number {
  if (most >= 1) return LEAST_SURE_CHANCE;
  const turn = ledger.chances.length;
  // Every state shrinks by `most` or more in each lag, which bounds how late the rest can end.
  const latest = turn + (4 * lag) / (1 - most);
  const shares = [...ledger.seats, ...(turn < ledger.band[1] ? [ledger.inBand] : [])];
  const least = Math.min(...shares, ledger.scatter / latest ** 2);
  return Math.max(LEAST_SURE_CHANCE, Math.min(NEGLIGIBLE * least, TAIL_ERROR * ledger.total));
}

/** A guess: first the tokens cross the board, and then the chance that is left dies away. */
function progressOf(flow: Flow, race: Race): number {
  const { mass, live, chain } = flow;
  let along = 0;
  for (let state = 0; state < chain.opening; state++) along += state * mass[state];
  const crossed = live > 0 ? along / live / chain.opening : 1;
  return 0.4 * crossed + (0.6 * Math.log(race.stillToEnd(flow))) / Math.log(TAIL_ERROR / 100);
}

export function canLeap({ opening }: Chain): boolean {
  return opening <= EXACT_LIMITS.squaredStates;
}

/**
 * Enters turn after turn in the ledger, and at least `wanted` if the game can last so long. Gives nothing if
 * that settled every figure, and otherwise the flow where it stopped.
 */
export async function follow(
  chain: Chain,
  race: Race,
  ledger: Ledger,
  wanted: number,
  effort: Effort,
): Promise<Flow | undefined> {
  let flow = new Flow(chain, effort);
  const settling = new Settling(effort);
  for (let turn = 0; ;) {
    const earlier = flow.mass.slice();
    const last = canLeap(flow.chain) ? Math.max(wanted, TURNS_BEFORE_LEAPING) : Infinity;
    const lag = Math.min(LAG_UNIT * Math.ceil((turn + 1) / (8 * LAG_UNIT)), EXACT_LIMITS.turns - turn);
    if (turn >= last || lag === 0) return flow;
    for (const end = turn + lag; turn < end; turn++) {
      if (effort.isSpent) return flow;
      flow.turn();
      ledger.push(race.read(flow), race.wins);
      effort.work += race.wins.length;
      if (effort.due()) await effort.pause(progressOf(flow, race));
    }
    const change = changeOf(flow, earlier);
    if (race.stillToEnd(flow) <= smallEnough(ledger, change, lag)) return undefined;
    flow = (await settling.takeOver(flow, change, lag, turn)) ?? flow;
  }
}
