import { type RunningWorker, serve, type WorkerOptions } from "../experiments/queue/serve.node";
import { threadCount } from "../experiments/threads.node";
import { openPlugins } from "./plugins";
import type { RunOptions } from "./running";

/** Runs chunks from the queue until it is stopped. */
export async function startWorker(
  { queue, workers, plugins }: Pick<RunOptions, "workers" | "plugins"> & { readonly queue: string },
  listeners: Pick<WorkerOptions, "onChunk" | "onWarning">,
): Promise<RunningWorker & { readonly threads: number }> {
  const threads = threadCount(workers);
  const worker = await serve({ queue, threads, plugins: openPlugins(plugins).files, ...listeners });
  return { ...worker, threads };
}
