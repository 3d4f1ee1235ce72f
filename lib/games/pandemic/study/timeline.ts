// How games unfold: the median and percentiles of the PI and of active cases on each day.
import type { Model, Running } from "../../../experiments/model";
import { replicate } from "../../../experiments/replicate";
import { type Histogram, mergeHistograms, quantile } from "../../../stats/histogram";
import { playOutPausing } from "../policies/play-out";
import type { Game } from "../state";
import { activeOf } from "../totals";
import { withGameProgress } from "./progress";
import { planOf, type Request } from "./request";
import { gamesInChunk, policyName, policyOf, scenarioOf, seedOfGame, type Setup } from "./setup";

/** The median over games, with the 10th and 90th percentiles as `Low` and `High`. Day 0 is the opening position. */
export type TimelineRow = {
  policy: string;
  seed: string;
  games: number;
  day: number;
  /** The share of games that reached this day. One that has ended keeps its last figures. */
  playing: number;
  /** Tells a table that `Low` and `High` are not a 95% interval. */
  percentiles: "10th to 90th";
} & Record<`${"pi" | "active"}${"" | "Low" | "High"}`, number | null>;

/** The games' figures on one day. */
interface DayTally {
  playing: number;
  pi: Histogram;
  active: Histogram;
}

/** The figures are rounded, so that the histograms do not grow with the number of games. */
function tallyOf({ pi, countries }: Game): DayTally {
  const [roundedPi, roundedActive] = [pi.toFixed(1), activeOf(countries).toPrecision(3)].map(Number);
  return { playing: 1, pi: [[roundedPi, 1]], active: [[roundedActive, 1]] };
}

function mergeDays(earlier: DayTally[], later: DayTally[]): DayTally[] {
  return earlier.map(({ playing, pi, active }, day) => ({
    playing: playing + later[day].playing,
    pi: mergeHistograms(pi, later[day].pi),
    active: mergeHistograms(active, later[day].active),
  }));
}

/** A replicate is one game. */
export const timelineModel: Model<Setup, DayTally[]> = {
  name: "pandemic.timeline",
  chunkSize: gamesInChunk,
  async run(setup, seed, { from, to }, context) {
    const [scenario, policy] = [scenarioOf(setup.scenarioText), policyOf(setup.policy, context.plugins)];
    const games: DayTally[][] = [];
    for (let index = from; index < to; index++) {
      const days: DayTally[] = [];
      await playOutPausing(context, scenario, seedOfGame(seed, index), policy, {}, (game) =>
        days.push(tallyOf(game)),
      );
      const afterEnd = { ...days[days.length - 1], playing: 0 };
      while (days.length <= scenario.settings.lastDay) days.push(afterEnd);
      games.push(days);
    }
    return games.reduce(mergeDays);
  },
  merge: mergeDays,
};

/** One row for each day, up to the end of the longest game. */
export async function timeline(request: Request, running: Running = {}): Promise<TimelineRow[]> {
  const plan = planOf(request, running);
  const { setup, seed, games } = plan;
  const job = { parameters: setup, seed, replicates: games };
  const days = await replicate(timelineModel, job, withGameProgress(running, [plan]));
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
      percentiles: "10th to 90th",
    }));
}
