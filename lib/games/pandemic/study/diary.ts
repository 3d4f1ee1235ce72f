// One game, with a row for each day.
import { playOut } from "../policies/play-out";
import type { Game } from "../state";
import { activeOf, deathsOf } from "../totals";
import { planOf, type Request } from "./request";
import { policyOf, scenarioOf } from "./setup";

export type DiaryRow = {
  seed: string;
  day: number;
  action: string | null;
  target: string | null;
  event: string | null;
  /** The event's target. */
  struck: string | null;
  pi: number;
  active: number;
  deaths: number;
  outcome: Game["outcome"];
};

function rowOfLastDay({ seed, history, countries, pi, outcome }: Game): DiaryRow {
  const { action, event } = history[history.length - 1];
  return {
    seed,
    day: history.length,
    action: action?.card ?? null,
    target: action?.target ?? null,
    event: event?.card ?? null,
    struck: event?.target ?? null,
    pi,
    active: activeOf(countries),
    deaths: deathsOf(countries),
    outcome,
  };
}

/** The game that `pandemic play` deals for this seed, as the policy plays it. `throwIfStopped` is called each day. */
export function diary(request: Omit<Request, "games">, throwIfStopped: () => void): DiaryRow[] {
  const { setup, seed } = planOf(request, {});
  const rows: DiaryRow[] = [];
  playOut(scenarioOf(setup.scenarioText), seed, policyOf(setup.policy, []), {}, (game) => {
    throwIfStopped();
    if (game.history.length > 0) rows.push(rowOfLastDay(game));
  });
  return rows;
}
