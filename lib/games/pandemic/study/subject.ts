// The pandemic game as study/ sees it. Every game has its own seed, so each is a unit.
import { quoted } from "../../../core/format";
import { type Histogram, mergeHistograms } from "../../../stats/histogram";
import type { Estimate } from "../../../stats/intervals";
import type { Subject } from "../../../study/subject";
import { estimateColumns } from "../../../study/tally";
import { playOutPausing } from "../policies/play-out";
import type { Outcome } from "../state";
import { type FinishedGame, finishedGame } from "./finished-game";
import type { Figure } from "./request";
import { gamesInChunk, policyName, policyOf, scenarioOf, seedOfGame, type Setup } from "./setup";

export type GameRow = {
  /** From 1. */
  game: number;
  /** This game's own seed, which `diary` and `pandemic play` take. */
  seed: string;
  policy: string;
  outcome: Outcome;
  won: boolean;
  days: number;
  finalPi: number;
  deaths: number;
};

export type OutcomeRow = { policy: string; seed: string; games: number } & Record<Outcome, number> &
  Estimate<Figure>;

/** How many games ended in each way, and on each day. */
export interface Endings {
  outcomes: Record<Outcome, number>;
  days: Histogram;
}

export const subject: Subject<Setup, FinishedGame, Endings> = {
  name: "pandemic",
  open(setup, studySeed, context) {
    const [scenario, policy] = [scenarioOf(setup.scenarioText), policyOf(setup.policy, context.plugins)];
    return async (index) => {
      const seed = seedOfGame(studySeed, index);
      const end = await playOutPausing(context, scenario, seed, policy, { delay: setup.delay });
      const game = finishedGame(end);
      const { outcome, won, days, finalPi, deaths } = game;
      const row: GameRow = {
        game: index + 1,
        seed,
        policy: policyName(setup),
        outcome,
        won,
        days,
        finalPi,
        deaths,
      };
      return [{ row, figures: { winRate: won, days, finalPi, deaths }, game }];
    };
  },
  gamesInChunk,
  describe: ({ game, seed }) => `game ${game} (seed ${quoted(seed)})`,
  estimateRow: ({ setup, seed, games }, { figures, extras }): OutcomeRow => ({
    policy: policyName(setup),
    seed,
    games,
    ...extras.outcomes,
    ...estimateColumns<Figure>(figures),
  }),
  rawSums: true,
  extras: {
    of: ([game]) => ({
      outcomes: { won: 0, lost: 0, timedOut: 0, [game.outcome]: 1 },
      days: [[game.days, 1]],
    }),
    merge: ({ outcomes: a, days }, { outcomes: b, days: moreDays }) => ({
      outcomes: { won: a.won + b.won, lost: a.lost + b.lost, timedOut: a.timedOut + b.timedOut },
      days: mergeHistograms(days, moreDays),
    }),
  },
};
