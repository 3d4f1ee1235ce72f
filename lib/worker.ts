// What a thread runs, for a local study and for `turnlab worker` alike.
import { openPlugins } from "./api/plugins";
import { InputError } from "./core/errors";
import { printable, quoted } from "./core/format";
import { engineVersion } from "./experiments/engine.node";
import { contextOf } from "./experiments/inline";
import type { Model, Plugin } from "./experiments/model";
import { checkPlainJson } from "./experiments/plain";
import { serializeError, modelsOf, type Outcome, type PluginFile, type Task } from "./experiments/task";
import { rowModels, studyModels } from "./study/models";

/** From a model's `name` to the model, one line each: `name: async () => (await import("./games/…")).model`. */
export const MODELS: Readonly<Record<string, () => Promise<Model>>> = {
  "ladders.simulate": async () => (await import("./games/ladders/study/simulate")).simulation(),
  ...rowModels("ladders", async () => (await import("./games/ladders/study/subject")).subjectWith()),
  "ladders.history": async () => (await import("./games/ladders/study/history")).historyModel(),
  "ladders.trial": async () => (await import("./games/ladders/tune/trial")).trial(),
  "ladders.solve": async () => (await import("./games/ladders/exact/solve-each")).solving(),
  ...studyModels("pandemic", async () => (await import("./games/pandemic/study/subject")).subject),
  "pandemic.timeline": async () => (await import("./games/pandemic/study/timeline")).timelineModel,
  "pandemic.cardWorth": async () => (await import("./games/pandemic/study/card-worth")).cardWorthModel,
  ...studyModels("arena", async () => (await import("./games/arena/study/subject.node")).subject),
  ...studyModels("game", async () => (await import("./games/own/study/subject.node")).subject),
};

const plugins: Map<string, Plugin> = new Map();
const models: Map<string, Model> = new Map();
/** Settles once the thread is free for its next chunk. */
let previous: Promise<unknown> = Promise.resolve();

function pluginOf({ file, fingerprint }: PluginFile): Plugin {
  const known = plugins.get(file + fingerprint);
  if (known) return known;
  const { exports, files } = openPlugins([file]);
  if (files[0].fingerprint !== fingerprint) {
    throw new InputError(`${printable(file)} was edited while in use. Start the run or the worker again.`);
  }
  plugins.set(file + fingerprint, exports[0]);
  return exports[0];
}

async function builtIn({ model: name, engine }: Task): Promise<Model | undefined> {
  if (models.has(name) || !Object.hasOwn(MODELS, name)) return models.get(name);
  // Models load on first use, and new code must not give results under the old code's version.
  if (engine !== undefined && engine !== engineVersion()) {
    throw new Error("turnlab was rebuilt while a worker was running. Start the worker again.");
  }
  models.set(name, await MODELS[name]());
  return models.get(name);
}

async function summaryOf(task: Task): Promise<unknown> {
  const taskPlugins = task.plugins.map(pluginOf);
  const model = task.isPluggedIn
    ? modelsOf(taskPlugins).find(({ name }) => name === task.model)
    : await builtIn(task);
  if (!model)
    throw new Error(`No model named ${quoted(task.model)} is registered for threads and the queue.`);
  const { parameters, seed, range } = task.chunk;
  // A thread has no progress to show, and is stopped by being ended, so it never needs to pause.
  const summary = await model.run(parameters, seed, range, { ...contextOf(taskPlugins), due: () => false });
  if (task.isPluggedIn || task.engine !== undefined) checkPlainJson(model.name, "summary", summary);
  return summary;
}

/** Runs one chunk at a time, as inline, so that a model that awaits may still reuse its buffers. */
export function runTask(task: Task): Promise<Outcome> {
  const outcome = previous
    .then(() => summaryOf(task))
    .then(
      (summary) => ({ summary }),
      (thrown) => ({ error: serializeError(thrown) }),
    );
  // Waiting one turn of the event loop lets this outcome be sent before the next chunk takes the thread.
  previous = outcome.then(() => new Promise(setImmediate));
  return outcome;
}
