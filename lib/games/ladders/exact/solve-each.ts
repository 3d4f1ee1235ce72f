// Solves many boards, wherever a study runs.
import { InputError } from "../../../core/errors";
import type { Model, Running } from "../../../experiments/model";
import { replicateAll } from "../../../experiments/replicate";
import type { Band } from "../../../markov/band";
import { portable, type PortableSetup } from "../portable";
import type { Setup } from "../setup";
import { kindsUsedBy } from "../source";
import type { Kind } from "../squares/kind";
import { setupFrom } from "../study/plan";
import { type Solution, solve } from "./solve";

export type Solved = Pick<Solution, "states" | "finishProbability" | "inBand" | "turns">;

/** A job is one board, and has one replicate. Its summary is `null` if `solve` refuses the game. */
export function solving(
  ownKinds?: readonly Kind[],
): Model<{ setup: PortableSetup; band: Band }, Solved | null> {
  return {
    name: "ladders.solve",
    async run(parameters, seed, _range, context) {
      const setup = setupFrom(parameters, seed, context, ownKinds);
      try {
        const { states, finishProbability, inBand, turns } = await solve(setup, parameters.band, {
          signal: context.signal,
        });
        return { states, finishProbability, inBand, turns };
      } catch (error) {
        if (error instanceof InputError) return null;
        throw error;
      }
    },
    merge: (only) => only,
  };
}

/** Each setup's exact figures, or `null` for one that cannot be solved. */
export function solveEach(
  setups: readonly Setup[],
  band: Band,
  running: Running,
): Promise<(Solved | null)[]> {
  const kinds = new Set(setups.flatMap((setup) => kindsUsedBy(setup.source)));
  const jobs = setups.map((setup) => ({
    parameters: { setup: portable(setup), band },
    seed: setup.seed,
    replicates: 1,
  }));
  return replicateAll(solving([...kinds]), jobs, running);
}
