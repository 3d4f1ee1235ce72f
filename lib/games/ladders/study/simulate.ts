import type { Context, Model, Running } from "../../../experiments/model";
import { replicateAll } from "../../../experiments/replicate";
import { measurerOf } from "../../../study/measurer";
import * as measured from "../../../study/tally";
import { kindsUsedBy } from "../source";
import type { Kind } from "../squares/kind";
import { GameRunner } from "./runner";
import { finishedGame } from "./finished";
import { gamesInChunk, parametersOf, type Plan, type PlanParameters, setupFrom } from "./plan";
import { summarise, type Summary } from "./summary";
import { mergeTallies, Scorer, type Tally } from "./tally";

/** The built-in figures' sums, and those of the user's measures. */
export type Totals = Tally & { readonly measures: measured.Tally };

export type MeasuredSummary = measured.WithMeasures<Summary, string>;

/** Apart from the loop below, where a closure would make V8 copy the loop's variables for every game. */
function describer(game: number): () => string {
  return () => `game ${game}`;
}

/** A replicate is a board with all its games; or, when there is only one board, a game. */
export function simulation(ownKinds?: readonly Kind[]): Model<PlanParameters, Totals> {
  // Kept from chunk to chunk: reading the board each time costs little, but compiling its reader costs a core.
  let spare: { job: string; plugins: Context["plugins"]; runner: GameRunner } | undefined;
  return {
    name: "ladders.simulate",
    async run(parameters, seed, { from, to }, context) {
      const { games, boards, band, measures } = parameters;
      const { plugins } = context;
      const job = JSON.stringify([parameters, seed]);
      const isSame =
        spare?.plugins.length === plugins.length && spare.plugins.every((each, at) => each === plugins[at]);
      const runner =
        isSame && spare?.job === job
          ? spare.runner
          : new GameRunner(
              setupFrom(parameters, seed, context, ownKinds),
              boards > 1 ? games / boards : games,
            );
      spare = undefined;
      const scorer = new Scorer(runner.game.players, band);
      const measure = measurerOf(measures, plugins);
      const tallier = Object.keys(measures).length > 0 ? new measured.Tallier() : undefined;
      const replicates = boards > 1 ? boards : games;
      for (let replicate = from; replicate < to; replicate++) {
        const board = boards > 1 ? replicate : 0;
        for (let game = replicate; game < games; game += replicates) {
          if (!runner.play(game, board)) await runner.finish(context);
          scorer.addGame(runner.game, runner.isBlocked === true);
          if (runner.strandedOn !== undefined) scorer.addStranded(runner.strandedOn);
          if (!tallier) continue;
          tallier.add(measure(finishedGame(runner, game, board), describer(game)));
          // A measure may take any time, so the runner's count of moves cannot say when to pause.
          if (context.due()) await context.pause();
        }
        scorer.endCluster();
        tallier?.endUnit();
      }
      spare = { job, plugins, runner };
      return { ...scorer.result(), measures: tallier?.result() ?? [] };
    },
    merge: (earlier, later) => ({
      ...mergeTallies(earlier, later),
      measures: measured.mergeTallies(earlier.measures, later.measures),
    }),
    chunkSize: (parameters) =>
      gamesInChunk(parameters) / (parameters.boards > 1 ? parameters.games / parameters.boards : 1),
  };
}

export async function simulateAll(plans: readonly Plan[], running: Running = {}): Promise<MeasuredSummary[]> {
  const kinds = new Set(plans.flatMap((plan) => kindsUsedBy(plan.setup.source)));
  const jobs = plans.map((plan) => ({
    parameters: parametersOf(plan),
    seed: plan.setup.seed,
    replicates: plan.boards > 1 ? plan.boards : plan.games,
  }));
  const totals = await replicateAll(simulation([...kinds]), jobs, running);
  return plans.map((plan, at) => ({
    ...summarise(plan, totals[at]),
    ...measured.measuresField(totals[at].measures),
  }));
}

export async function simulate(plan: Plan, running: Running = {}): Promise<MeasuredSummary> {
  return (await simulateAll([plan], running))[0];
}
