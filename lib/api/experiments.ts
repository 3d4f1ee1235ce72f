// Seeded experiments on a game of the user's own.
import { didYouMean, knownKeys, someText, wholeNumber } from "../core/check";
import { Chance as Stream, seedOf } from "../core/chance";
import { InputError } from "../core/errors";
import { quoted } from "../core/format";
import type { Model, Running } from "../experiments/model";
import { checkPlainJson } from "../experiments/plain";
import * as chunks from "../experiments/replicate";
import { modelsOf } from "../experiments/task";
import { isModel } from "./plugins";
import { type RunOptions, withRunning } from "./running";

export { grid, range } from "../experiments/grid";
export type { Model } from "../experiments/model";
export type { Job } from "../experiments/replicate";

/**
 * One stream of chance, named by a seed, a purpose and an index.
 *
 * @example
 * new experiments.Chance("report", "dice").select(7).roll(6); // the first roll of game 7
 */
export class Chance extends Stream {
  constructor(seed: string | number, purpose: string, index: number = 0) {
    if (seed === undefined)
      throw new InputError('Chance needs a seed, as in new Chance("first try", "dice").');
    super(
      seedOf(seed),
      someText("The purpose", purpose),
      wholeNumber("index", index, 0, Number.MAX_SAFE_INTEGER),
    );
  }
}

function named(name: string, { executor }: Running): Model {
  const models = modelsOf(executor?.plugins ?? []);
  const model = models.find((each) => each.name === name);
  if (model) return model;
  const names = models.map((each) => each.name);
  const hint = names.length > 0 ? didYouMean(name, names) : "Name its file in { plugins: [FILE] }.";
  throw new InputError(`No plug-in exports a model named ${quoted(name)}. ${hint}`);
}

function checked<Parameters>(job: chunks.Job<Parameters>): chunks.Job<Parameters> {
  knownKeys("a job", job, ["parameters", "seed", "replicates"]);
  if (job.seed === undefined) throw new InputError('A job needs a seed, such as { seed: "first try" }.');
  return { ...job, seed: seedOf(job.seed) };
}

/**
 * One summary for each job, in order. The model is an object, which runs on this thread, or the name of one
 * that a plug-in exports in `models`, which can run on threads and the queue too.
 */
export async function replicateAll<Parameters, Summary>(
  model: Model<Parameters, Summary> | string,
  jobs: readonly chunks.Job<Parameters>[],
  options: RunOptions = {},
): Promise<Summary[]> {
  const isNamed = typeof model === "string";
  if (!isNamed && !isModel(model as unknown)) {
    throw new InputError(
      `A model is { name, run, merge }, or the name of a plug-in's, not ${quoted(model)}.`,
    );
  }
  if (!Array.isArray(jobs)) throw new InputError(`jobs must be a list, not ${quoted(jobs)}.`);
  const all = Array.from(jobs, checked<Parameters>);
  if (isNamed) for (const { parameters } of all) checkPlainJson(model, "parameters", parameters);
  const local = isNamed ? undefined : `the model ${quoted(model.name)}`;
  return withRunning({ label: "Running", local }, options, (running) =>
    chunks.replicateAll(
      isNamed ? (named(model, running) as Model<Parameters, Summary>) : model,
      all,
      running,
    ),
  );
}

/**
 * Runs one job, and merges its chunks into one summary.
 *
 * @example
 * await experiments.replicate("coin", { parameters: {}, seed: "a", replicates: 1e6 }, { plugins: ["coin.ts"] });
 */
export async function replicate<Parameters, Summary>(
  model: Model<Parameters, Summary> | string,
  job: chunks.Job<Parameters>,
  options: RunOptions = {},
): Promise<Summary> {
  return (await replicateAll(model, [job], options))[0];
}
