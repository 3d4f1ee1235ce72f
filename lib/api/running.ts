import { setFlagsFromString } from "node:v8";
import { knownKeys } from "../core/check";
import { InputError } from "../core/errors";
import { quoted } from "../core/format";
import { adaptive, PaceEstimate } from "../experiments/adaptive";
import { inline } from "../experiments/inline";
import type { OpenExecutor, Running } from "../experiments/model";
import { type Meter, meter } from "../experiments/progress";
import type { Plugins } from "../experiments/task";
import { Pool, threadCount, threads } from "../experiments/threads.node";
import { stopSignal } from "../notebook/interrupt";
import { isInKernel } from "../notebook/in-kernel";
import { notebookBar } from "../notebook/progress";
import { terminalBar } from "./bar";
import { openPlugins } from "./plugins";

// After one badly timed garbage collection, V8 may allocate all of a game's short-lived objects in its old generation.
// A long study then takes nearly twice the memory of a short one.
setFlagsFromString("--no-allocation-site-pretenuring");

/** Where and how a study runs. None of it changes the result. */
export interface RunOptions {
  /** Threads to use; 1 runs inline. By default a large job uses every core. */
  readonly workers?: number;
  /** A Redis address, such as `redis://127.0.0.1:6379`, where `turnlab worker` is waiting. */
  readonly queue?: string;
  /** Files that export a user's own squares, policies or measures. */
  readonly plugins?: readonly string[];
  /** Called with the share of the work that is done, in place of the progress bar. */
  readonly onProgress?: (done: number) => void;
  readonly signal?: AbortSignal;
}

/** A solve is one piece of work, so it runs on this thread. */
export type SolveOptions = Pick<RunOptions, "plugins" | "onProgress" | "signal">;

/** Checks a solve's options, and gives the run options that keep it inline. */
export function onThisThread(options: SolveOptions): RunOptions {
  knownKeys("the run options", options, ["plugins", "onProgress", "signal"]);
  return { ...options, workers: 1 };
}

/** What a study tells `withRunning` about itself. */
export interface Work {
  /** Heads the progress bar, as "Simulating". */
  readonly label: string;
  /** Names code that exists only on this thread, such as a square defined in a cell. */
  readonly local?: string;
}

/** Milliseconds until threads are at full speed: new ones must load and compile the game. */
const THREAD_START_MILLISECONDS = { cold: 200, warm: 40 };

function checkOptions({ local }: Work, options: RunOptions): void {
  knownKeys("the run options", options, ["workers", "queue", "plugins", "onProgress", "signal"]);
  const { workers, queue, onProgress, signal } = options;
  const wantsThreads = threadCount(workers) > 1 && workers !== undefined;
  if (onProgress !== undefined && typeof onProgress !== "function") {
    throw new InputError(`onProgress must be a function, not ${quoted(onProgress)}.`);
  }
  if (signal !== undefined && typeof signal?.throwIfAborted !== "function") {
    throw new InputError(`signal must be the signal of an AbortController, not ${quoted(signal)}.`);
  }
  if (queue !== undefined && workers !== undefined) {
    throw new InputError(
      "Give workers or queue, not both: on a queue, each `turnlab worker` sets its own threads.",
    );
  }
  if (local !== undefined && (wantsThreads || queue !== undefined)) {
    throw new InputError(
      `Only this thread has ${local}, so it cannot run on ${wantsThreads ? "other threads" : "the queue"}. ` +
        "Export it from a file, load that with --plugin FILE or { plugins: [FILE] }, and refer to it by name.",
    );
  }
}

async function executorFor(
  { local }: Work,
  options: RunOptions,
  plugins: Plugins,
  pace: PaceEstimate,
): Promise<OpenExecutor> {
  if (options.queue !== undefined) {
    return (await import("../experiments/queue/client.node")).onQueue(options.queue, plugins);
  }
  const size = local === undefined ? threadCount(options.workers) : 1;
  if (size === 1) return { ...inline(plugins.exports), close: async () => {} };
  if (options.workers !== undefined) return threads(size, plugins);
  return adaptive(threads(size, plugins), () =>
    pace.threadsWouldHelp(THREAD_START_MILLISECONDS[Pool.isWarm(size) ? "warm" : "cold"]),
  );
}

function meterFor({ label }: Work, { onProgress }: RunOptions): Meter {
  if (onProgress) return { report: onProgress, close: () => {} };
  const bar = isInKernel() ? notebookBar() : terminalBar();
  return bar ? meter(label, bar) : { report: () => {}, close: () => {} };
}

/** Gives a study the executor that the options ask for, a progress bar, and a way to be stopped. */
export async function withRunning<Result>(
  work: Work,
  options: RunOptions,
  study: (running: Running) => Promise<Result>,
): Promise<Result> {
  checkOptions(work, options);
  const plugins = openPlugins(options.plugins);
  // For a kernel from `tslab install`, which lacks turnlab's mends. There Node undoes a SIGINT listener that is added
  // before the cell's first `await`, and the next interrupt would kill the kernel.
  await Promise.resolve();
  const [stop, progress, pace] = [stopSignal(options.signal), meterFor(work, options), new PaceEstimate()];
  const onProgress = (done: number): void => {
    pace.report(done);
    progress.report(done);
  };
  let executor: OpenExecutor | undefined;
  try {
    executor = await executorFor(work, options, plugins, pace);
    stop.signal.throwIfAborted();
    return await study({ executor, signal: stop.signal, onProgress });
  } finally {
    stop.close();
    progress.close();
    await executor?.close();
  }
}
