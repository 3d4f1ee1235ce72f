import type { Context, Model, Running } from "../../../experiments/model";
import { replicateAll } from "../../../experiments/replicate";
import { kindsUsedBy } from "../setup";
import type { Kind } from "../squares/kind";
import { Dealer } from "./dealer";
import { gamesInChunk, parametersOf, type Plan, type PlanParameters, setupFrom } from "./plan";
import { summarise, type Summary } from "./summary";
import { mergeTallies, Scorer, type Tally } from "./tally";

/** A replicate is a board with all its games; or, when there is only one board, a game. */
export function simulation(ownKinds?: readonly Kind[]): Model<PlanParameters, Tally> {
  // Kept from chunk to chunk: reading the board each time costs little, but compiling its reader costs a core.
  let spare: { job: string; plugins: Context["plugins"]; dealer: Dealer } | undefined;
  return {
    name: "ladders.simulate",
    async run(parameters, seed, { from, to }, context) {
      const { games, boards, band } = parameters;
      const { plugins } = context;
      const job = JSON.stringify([parameters, seed]);
      const isSame =
        spare?.plugins.length === plugins.length && spare.plugins.every((each, at) => each === plugins[at]);
      const dealer =
        isSame && spare?.job === job
          ? spare.dealer
          : new Dealer(setupFrom(parameters, seed, context, ownKinds), boards > 1 ? games / boards : games);
      spare = undefined;
      const scorer = new Scorer(dealer.game.players, band);
      const replicates = boards > 1 ? boards : games;
      for (let replicate = from; replicate < to; replicate++) {
        for (let game = replicate; game < games; game += replicates) {
          if (!dealer.play(game, boards > 1 ? replicate : 0)) await dealer.finish(context);
          scorer.addGame(dealer.game, dealer.isBlocked === true);
        }
        scorer.endCluster();
      }
      spare = { job, plugins, dealer };
      return scorer.result();
    },
    merge: mergeTallies,
    chunkSize: (parameters) =>
      gamesInChunk(parameters) / (parameters.boards > 1 ? parameters.games / parameters.boards : 1),
  };
}

export async function simulateAll(plans: readonly Plan[], running: Running = {}): Promise<Summary[]> {
  const kinds = new Set(plans.flatMap((plan) => kindsUsedBy(plan.setup.source)));
  const jobs = plans.map((plan) => ({
    parameters: parametersOf(plan),
    seed: plan.setup.seed,
    replicates: plan.boards > 1 ? plan.boards : plan.games,
  }));
  const tallies = await replicateAll(simulation([...kinds]), jobs, running);
  return plans.map((plan, at) => summarise(plan, tallies[at]));
}

export async function simulate(plan: Plan, running: Running = {}): Promise<Summary> {
  return (await simulateAll([plan], running))[0];
}
