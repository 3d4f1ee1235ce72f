// How games unfold: the spread of the PI and of active cases on each day, and one game told day by day.
import type { Model, Running } from "../../../experiments/model";
import { replicate } from "../../../experiments/replicate";
import { type Histogram, mergeHistograms, quantile } from "../../../stats/histogram";
import { playOut, playOutPausing } from "../policies/policy";
import { total } from "../score";
import type { Game } from "../state";
import { planOf, type Request } from "./request";
import { gamesInChunk, modelOf, policyName, policyOf, scenarioOf, type Setup } from "./setup";

/** The median over games, with the 10th and 90th percentiles as `Low` and `High`. Day 0 is the opening position. */
export type TimelineRow = {
  policy: string;
  seed: string;
  games: number;
  day: number;
  /** The share of games that reached this day. One that has ended keeps its last figures. */
  playing: number;
} & Record<`${"pi" | "active"}${"" | "Low" | "High"}`, number | null>;

export type DiaryRow = {
  seed: string;
  day: number;
  action: string | null;
  target: string | null;
  event: string | null;
  struck: string | null;
  pi: number;
  active: number;
  deaths: number;
  outcome: Game["outcome"];
};

interface Spread {
  playing: number;
  pi: Histogram;
  active: Histogram;
}

const activeOf = ({ countries }: Game): number => total(countries, (country) => country.active);

export const timelineModel: Model<Setup, Spread[]> = modelOf<Spread[]>({
  name: "pandemic.timeline",
  chunkSize: gamesInChunk,
  async one(scenario, seed, policy, context) {
    const days: Spread[] = [];
    await playOutPausing(context, scenario, seed, policy, {}, (game) => {
      // Rounded, so that memory does not grow with the number of games.
      const [pi, active] = [game.pi.toFixed(1), activeOf(game).toPrecision(3)].map(Number);
      days.push({ playing: 1, pi: [[pi, 1]], active: [[active, 1]] });
    });
    while (days.length <= scenario.settings.lastDay) days.push({ ...days[days.length - 1], playing: 0 });
    return days;
  },
  merge: (earlier, later) =>
    earlier.map(({ playing, pi, active }, day) => ({
      playing: playing + later[day].playing,
      pi: mergeHistograms(pi, later[day].pi),
      active: mergeHistograms(active, later[day].active),
    })),
});

/** One row for each day, up to the end of the longest game. */
export async function timeline(request: Request, running: Running = {}): Promise<TimelineRow[]> {
  const { setup, seed, games } = planOf(request, running);
  const days = await replicate(timelineModel, { parameters: setup, seed, replicates: games }, running);
  return days
    .filter(({ playing }) => playing > 0)
    .map(({ playing, pi, active }, day) => ({
      policy: policyName(setup),
      seed,
      games,
      day,
      playing: playing / games,
      pi: quantile(pi, 0.5),
      piLow: quantile(pi, 0.1),
      piHigh: quantile(pi, 0.9),
      active: quantile(active, 0.5),
      activeLow: quantile(active, 0.1),
      activeHigh: quantile(active, 0.9),
    }));
}

/** The game that `pandemic play` deals for this seed, as the policy plays it. */
export function diary(request: Omit<Request, "games">): DiaryRow[] {
  const { setup, seed } = planOf(request, {});
  const rows: DiaryRow[] = [];
  playOut(scenarioOf(setup.scenarioText), seed, policyOf(setup.policy, []), {}, (game) => {
    const last = game.history.at(-1);
    if (!last) return;
    rows.push({
      seed,
      day: game.history.length,
      action: last.action?.card ?? null,
      target: last.action?.target ?? null,
      event: last.event?.card ?? null,
      struck: last.event?.target ?? null,
      pi: game.pi,
      active: activeOf(game),
      deaths: total(game.countries, (country) => country.deaths),
      outcome: game.outcome,
    });
  });
  return rows;
}
