// The figures that are reported: plain simulations, on a seed that played no part in any choice.
import { type Running, stage } from "../../../experiments/model";
import type { Share } from "../../../stats/intervals";
import type { DieSpec } from "../dice";
import type { Setup } from "../setup";
import type { Plan } from "../study/plan";
import { simulateAll } from "../study/simulate";
import type { Summary } from "../study/summary";
import { dealCost, roundedDown } from "./cost";
import type { Goal } from "./plan";
import { clamp } from "./span";

/** What `simulate` finds with these `games` and the tuning's `confirmSeed`. */
export interface Confirmed<Die = DieSpec> extends Pick<
  Summary,
  "games" | "unfinished" | "noChange" | "turns"
> {
  /** A number, unless the die was given as text, such as `"2d6"`. */
  die: Die;
  inBand: Share;
}

/** The moves that confirming one setup may play by default: about a third of a second's worth. */
const MOVES_PER_SETUP = 2e7;
const GAMES_SPAN = [20, 10_000] as const;
/** Finding that a board is blocked costs about as much as dealing this many boards. */
const DEALS_PER_WALL_CHECK = 20;
const PILOT_GAMES = [2, 100] as const;

export function confirmSeed({ setup }: Goal): string {
  return `${setup.seed}/confirm`;
}

/** A search has missed if less than half of its best candidate's games are in the band. */
export function isOutOfReach(share: number): boolean {
  return share < 0.5;
}

function planFor(setup: Setup, { band }: Goal, seed: string, games: number): Plan {
  return {
    setup: { ...setup, seed },
    band,
    games,
    measures: {},
    boards: "board" in setup.source ? 1 : games,
  };
}

/** In moves. A summary counts only those of finished games, so the cost of the others is added. */
function pilotCost({ moves, unfinished, blocked, stranded, maxTurns }: Summary, setup: Setup): number {
  const timedOut = unfinished - blocked - (stranded?.games ?? 0);
  const played = (moves ?? 0) + timedOut * maxTurns * setup.players;
  return played + unfinished * DEALS_PER_WALL_CHECK * dealCost(setup);
}

/** Unlike the search, these games run to their end, so a pilot run measures what they cost. */
async function affordableGames(setups: readonly Setup[], plan: Goal, running: Running): Promise<number[]> {
  const pilotGames = Math.floor(clamp(MOVES_PER_SETUP / 10 / dealCost(plan.setup), PILOT_GAMES));
  const pilots = setups.map((setup) => planFor(setup, plan, `${setup.seed}/pilot`, pilotGames));
  const summaries = await simulateAll(pilots, running);
  return summaries.map((pilot, at) => {
    const costOfGame = pilotCost(pilot, plan.setup) / pilotGames + dealCost(setups[at]);
    return roundedDown(clamp(MOVES_PER_SETUP / costOfGame, GAMES_SPAN));
  });
}

export async function confirm(setups: readonly Setup[], plan: Goal, running: Running): Promise<Confirmed[]> {
  const counts = plan.games === undefined ? await affordableGames(setups, plan, stage(running, 0, 0.05)) : [];
  const plans = setups.map((setup, at) => planFor(setup, plan, confirmSeed(plan), plan.games ?? counts[at]));
  const summaries = await simulateAll(plans, stage(running, 0.05, 1));
  return summaries.map(({ inBand: { share, ci95 }, noChange, turns, games, unfinished }, at) => {
    return { die: setups[at].die, inBand: { share, ci95 }, noChange, turns, games, unfinished };
  });
}
