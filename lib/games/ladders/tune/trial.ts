// Scores candidates quickly, by playing each game only to the end of the band.
import { contextOf } from "../../../experiments/inline";
import type { Model, Running } from "../../../experiments/model";
import { type Job, replicateAll } from "../../../experiments/replicate";
import { portable, type PortableSetup } from "../portable";
import type { Setup } from "../setup";
import { kindsUsedBy } from "../source";
import type { Kind } from "../squares/kind";
import type { Band } from "../study/band";
import { GameRunner } from "../study/runner";
import { CHUNK_COST, setupFrom } from "../study/plan";
import { gamesOnEachBoard, trialCost } from "./cost";

interface TrialParameters {
  readonly setup: PortableSetup;
  readonly band: Band;
  readonly gamesOnBoard: number;
  readonly gamesInChunk: number;
}

/** The most that a miss can score. It leads the search towards a band that no game has reached yet. */
const NEAR_MISS = 0.1;

/** A game in the band scores 1. Any other scores up to `NEAR_MISS`, by how near it came. */
function scoreOf({ game, boards }: GameRunner, [from]: Band): number {
  if (game.winner >= 0) return game.turn >= from ? 1 : (NEAR_MISS * game.turn) / from;
  const { start, finish } = boards.track;
  let furthest = start;
  for (let player = 0; player < game.players; player++) furthest = Math.max(furthest, game.squareOf(player));
  return (NEAR_MISS * (furthest - start)) / (finish - start);
}

/** A replicate is a game, and the summary is the total score. */
export function trial(ownKinds?: readonly Kind[]): Model<TrialParameters, number> {
  return {
    name: "ladders.trial",
    async run(parameters, seed, { from, to }, context) {
      const { band, gamesOnBoard } = parameters;
      const setup = setupFrom(parameters, seed, context, ownKinds);
      const runner = new GameRunner(setup);
      const { game } = runner;
      let total = 0;
      for (let index = from; index < to; index++) {
        runner.play(index, Math.floor(index / gamesOnBoard));
        // A game that has outlasted the band is a miss, so there is no need to ask if its board is blocked.
        if (game.winner < 0 && game.wholeTurns < setup.maxTurns) await runner.finish(context);
        total += scoreOf(runner, band);
      }
      return total;
    },
    merge: (earlier, later) => earlier + later,
    chunkSize: (parameters) => parameters.gamesInChunk,
  };
}

function trialParameters(setup: Setup, band: Band, games: number): TrialParameters {
  return {
    setup: portable({ ...setup, maxTurns: Math.min(setup.maxTurns, band[1]) }),
    band,
    gamesOnBoard: "board" in setup.source ? games : gamesOnEachBoard(setup, band),
    gamesInChunk: Math.max(CHUNK_COST / trialCost(setup, band), 100),
  };
}

/** Each setup's mean score. They share one seed, so that they differ by design more than by luck. */
export async function scoreAll(
  setups: readonly Setup[],
  band: Band,
  games: number,
  seed: string,
  running: Running,
): Promise<number[]> {
  const context = contextOf([], running.signal);
  const jobs: Job<TrialParameters>[] = [];
  for (const setup of setups) {
    // Copying a very large board takes long enough to delay Ctrl-C.
    if (context.due()) await context.pause();
    jobs.push({ parameters: trialParameters(setup, band, games), seed, replicates: games });
  }
  const kinds = new Set(setups.flatMap((setup) => kindsUsedBy(setup.source)));
  return (await replicateAll(trial([...kinds]), jobs, running)).map((total) => total / games);
}
