import { contextOf } from "../../../experiments/inline";
import { type Context, type Model, type Range, type Running, stage } from "../../../experiments/model";
import { type Job, replicateAll } from "../../../experiments/replicate";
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

/** A closure written inside the loop below would make V8 allocate the loop's variables anew for every game. */
function describer(game: number): () => string {
  return () => `game ${game}`;
}

/** Plays the replicates from `from` up to `to`. */
async function playChunk(
  runner: GameRunner,
  { games, boards, band, measures }: PlanParameters,
  { from, to }: Range,
  context: Context,
): Promise<Totals> {
  const scorer = new Scorer(runner.game.players, band);
  const measure = measurerOf(measures, context.plugins);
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
  return { ...scorer.result(), measures: tallier?.result() ?? [] };
}

/** A runner that has finished a chunk, and what it was made for. */
interface IdleRunner {
  readonly runner: GameRunner;
  readonly job: string;
  readonly plugins: Context["plugins"];
}

function isMadeFor(idle: IdleRunner, job: string, plugins: Context["plugins"]): boolean {
  return (
    idle.job === job &&
    idle.plugins.length === plugins.length &&
    idle.plugins.every((each, at) => each === plugins[at])
  );
}

/** A replicate is a board with all its games; or, when there is only one board, a game. */
export function simulation(ownKinds?: readonly Kind[]): Model<PlanParameters, Totals> {
  // A job's chunks share a runner. Making one for each chunk keeps V8's optimiser busy on another core.
  let idle: IdleRunner | undefined;
  return {
    name: "ladders.simulate",
    async run(parameters, seed, range, context) {
      const { games, boards } = parameters;
      const { plugins } = context;
      const job = JSON.stringify([parameters, seed]);
      const runner =
        idle && isMadeFor(idle, job, plugins)
          ? idle.runner
          : new GameRunner(setupFrom(parameters, seed, context, ownKinds), games / boards);
      // Another chunk may begin while this one pauses, and must not get the same runner.
      idle = undefined;
      const totals = await playChunk(runner, parameters, range, context);
      idle = { runner, job, plugins };
      return totals;
    },
    merge: (earlier, later) => ({
      ...mergeTallies(earlier, later),
      measures: measured.mergeTallies(earlier.measures, later.measures),
    }),
    chunkSize: (parameters) =>
      gamesInChunk(parameters) / (parameters.boards > 1 ? parameters.games / parameters.boards : 1),
  };
}

/** Each job holds its own copy of a board file's board, so jobs are made for only about this many squares at a time. */
const SQUARES_IN_BATCH = 1_000_000;

function batchesOf(plans: readonly Plan[]): Plan[][] {
  const batches: Plan[][] = [];
  let squares = Infinity;
  for (const plan of plans) {
    if (squares >= SQUARES_IN_BATCH) {
      batches.push([]);
      squares = 0;
    }
    batches[batches.length - 1].push(plan);
    if ("board" in plan.setup.source) squares += plan.setup.source.board.squares;
  }
  return batches;
}

async function simulateBatch(plans: readonly Plan[], running: Running): Promise<MeasuredSummary[]> {
  const context = contextOf([], running.signal);
  const kinds = new Set<Kind>();
  const jobs: Job<PlanParameters>[] = [];
  for (const plan of plans) {
    for (const kind of kindsUsedBy(plan.setup.source)) kinds.add(kind);
    const replicates = plan.boards > 1 ? plan.boards : plan.games;
    jobs.push({ parameters: parametersOf(plan), seed: plan.setup.seed, replicates });
    if (context.due()) await context.pause();
  }
  const totals = await replicateAll(simulation([...kinds]), jobs, running);
  return plans.map((plan, at) => ({
    ...summarise(plan, totals[at]),
    ...measured.measuresField(totals[at].measures),
  }));
}

/** A summary for each plan. */
export async function simulateAll(plans: readonly Plan[], running: Running = {}): Promise<MeasuredSummary[]> {
  const summaries: MeasuredSummary[] = [];
  for (const batch of batchesOf(plans)) {
    const done = summaries.length;
    const progress = stage(running, done / plans.length, (done + batch.length) / plans.length);
    for (const summary of await simulateBatch(batch, progress)) summaries.push(summary);
  }
  return summaries;
}

export async function simulate(plan: Plan, running: Running = {}): Promise<MeasuredSummary> {
  return (await simulateAll([plan], running))[0];
}
