// Seeded experiments on a game of the user's own.
import { awaitHint, didYouMean, isObject, knownKeys, someText, wholeNumber } from "../core/check";
import { Chance as Stream, seedOf } from "../core/chance";
import { InputError } from "../core/errors";
import { quoted } from "../core/format";
import type { Row } from "../core/rows";
import { isTabular, tidy } from "../core/tidy";
import { type Axes, grid, type Varied } from "../experiments/grid";
import { contextOf } from "../experiments/inline";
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

/** What `find` gives for one combination: a row, or several. */
type Found<Result> = Result extends readonly (infer Each)[] ? Each : Result;

/**
 * A sweep of your own function. Its rows begin with the values of the axes, and go on with what `find` gave for them.
 *
 * @example
 * await experiments.sweep({ die: [4, 6] }, async ({ die }) => (await ladders.solve({ board, die })).turns);
 */
export async function sweep<Given extends Axes, Result extends object>(
  axes: Given,
  find: (values: Varied<Given>) => Result | Promise<Result>,
  options: Pick<RunOptions, "onProgress" | "signal"> = {},
): Promise<(Varied<Given> & Found<Result>)[]> {
  if (typeof find !== "function")
    throw new InputError(`This sweep needs a function of the axes' values, not ${quoted(find)}.`);
  knownKeys("the run options", options, ["onProgress", "signal"]);
  const combinations = grid(axes);
  const parts: object[][] = [];
  await withRunning({ label: "Sweeping" }, { ...options, workers: 1 }, async ({ signal, onProgress }) => {
    const context = contextOf([], signal);
    for (const values of combinations) {
      const found = await find({ ...values });
      const rows: unknown[] = isTabular(found) ? tidy(found) : [found].flat();
      parts.push(rows.map((row) => afterAxes(values, row)));
      onProgress?.(parts.length / combinations.length);
      if (context.due()) await context.pause();
      signal?.throwIfAborted();
    }
  });
  return parts.flat() as (Varied<Given> & Found<Result>)[];
}

/** One of a sweep's rows: the axes' values, and then the columns of `row`. */
function afterAxes(values: Row, row: unknown): object {
  if (!isObject(row)) {
    throw new InputError(
      `A sweep's function must give a row such as ({ turns: 5 }), or a list of rows, not ${quoted(row)}.${awaitHint(row)}`,
    );
  }
  const clash = Object.keys(values).find((name) => name in row && Reflect.get(row, name) !== values[name]);
  if (clash !== undefined)
    throw new InputError(`${quoted(clash)} is both an axis and a column of the results. Rename the axis.`);
  return { ...values, ...row };
}

function modelNamed(name: string, { executor }: Running): Model {
  const models = modelsOf(executor?.plugins ?? []);
  const model = models.find((each) => each.name === name);
  if (model) return model;
  const names = models.map((each) => each.name);
  const hint = names.length > 0 ? didYouMean(name, names) : "Name its file in { plugins: [FILE] }.";
  throw new InputError(`No plug-in exports a model named ${quoted(name)}. ${hint}`);
}

function checkedJob<Parameters>(job: chunks.Job<Parameters>): chunks.Job<Parameters> {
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
  const all = Array.from(jobs, checkedJob<Parameters>);
  if (isNamed) for (const { parameters } of all) checkPlainJson(model, "parameters", parameters);
  const local = isNamed ? undefined : `the model ${quoted(model.name)}`;
  return withRunning({ label: "Running", local }, options, (running) =>
    chunks.replicateAll(
      isNamed ? (modelNamed(model, running) as Model<Parameters, Summary>) : model,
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
