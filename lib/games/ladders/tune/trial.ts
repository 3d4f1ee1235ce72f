// A candidate's short try-out: games are played only to the end of the band.
import type { Model, Running } from "../../../experiments/model";
import { replicateAll } from "../../../experiments/replicate";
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

/** Of a game that was stopped at the band's end: 1 in the band; otherwise a little, and less the further off. */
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
      const dealer = new GameRunner(setup);
      const { game } = dealer;
      let total = 0;
      for (let index = from; index < to; index++) {
        dealer.play(index, Math.floor(index / gamesOnBoard));
        // A game that has outlasted the band is a miss, so there is no need to ask if its board is blocked.
        if (game.winner < 0 && game.wholeTurns < setup.maxTurns) await dealer.finish(context);
        total += scoreOf(dealer, band);
      }
      return total;
    },
    merge: (earlier, later) => earlier + later,
    chunkSize: (parameters) => parameters.gamesInChunk,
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
  const jobs = setups.map((setup) => ({
    parameters: {
      setup: portable({ ...setup, maxTurns: Math.min(setup.maxTurns, band[1]) }),
      band,
      gamesOnBoard: "board" in setup.source ? games : gamesOnEachBoard(setup, band),
      gamesInChunk: Math.max(CHUNK_COST / trialCost(setup, band), 100),
    },
    seed,
    replicates: games,
  }));
  const kinds = new Set(setups.flatMap((setup) => kindsUsedBy(setup.source)));
  return (await replicateAll(trial([...kinds]), jobs, running)).map((total) => total / games);
}
