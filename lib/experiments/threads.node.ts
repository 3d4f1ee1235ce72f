import { availableParallelism } from "node:os";
import type Piscina from "piscina";
import { wholeNumber } from "../core/check";
import { packagePath } from "../core/package.node";
import type { Chunk, Model, OpenExecutor } from "./model";
import { deserializeError, chunkRequest, type Outcome, type Plugins, type Task } from "./task";

const MOST_THREADS = 256;
/** Enough that one slow chunk at the head of the window does not leave the other threads idle. */
const WINDOW_PER_THREAD = 8;
const MILLISECONDS_KEPT_IDLE = 60_000;

/** The number of threads asked for, or else one for each core. */
export function threadCount(workers: unknown): number {
  if (workers === undefined) return Math.min(availableParallelism(), MOST_THREADS);
  return wholeNumber("workers", workers, 1, MOST_THREADS);
}

/** Threads that the studies of one process share. Idle, they do not keep the process alive. */
export class Pool {
  private static readonly bySize: Map<number, Pool> = new Map();
  private readonly piscina: Promise<Piscina>;
  private users: number = 0;
  private unfinished: number = 0;
  private idleTimer?: NodeJS.Timeout;

  private constructor(private readonly size: number) {
    this.piscina = import("piscina").then(({ default: Piscina }) => {
      const piscina = new Piscina({
        filename: packagePath("dist", "worker.js"),
        name: "runTask",
        minThreads: size,
        maxThreads: size,
        // Each thread has its next chunk queued, so it never waits for the main thread.
        concurrentTasksPerWorker: 2,
        stricterFIFO: true,
        recordTiming: false,
      });
      // A thread that fails while idle is replaced; one that fails at work fails its chunk.
      return piscina.on("error", () => {});
    });
  }

  static isWarm(size: number): boolean {
    return Pool.bySize.has(size);
  }

  /** Each `borrow` needs one `release`. */
  static borrow(size: number): Pool {
    for (const other of Pool.bySize.values()) if (other.size !== size && other.users === 0) void other.end();
    const pool = Pool.bySize.get(size) ?? new Pool(size);
    Pool.bySize.set(size, pool);
    clearTimeout(pool.idleTimer);
    pool.users++;
    return pool;
  }

  async run(task: Task): Promise<unknown> {
    this.unfinished++;
    try {
      const outcome: Outcome = await (await this.piscina).run(task);
      if ("error" in outcome) throw deserializeError(outcome.error);
      return outcome.summary;
    } finally {
      this.unfinished--;
    }
  }

  /** Threads still at work for a study that has stopped are ended, since a chunk may never return. */
  async release(): Promise<void> {
    if (--this.users > 0) return;
    if (this.unfinished > 0) return this.end();
    this.idleTimer = setTimeout(() => void this.end(), MILLISECONDS_KEPT_IDLE).unref();
  }

  private async end(): Promise<void> {
    clearTimeout(this.idleTimer);
    Pool.bySize.delete(this.size);
    await (await this.piscina).destroy();
  }
}

/** Runs each chunk on one of `size` threads, which start with the first chunk. */
export function threads(size: number, plugins: Plugins): OpenExecutor {
  let pool: Pool | undefined;
  return {
    width: size * WINDOW_PER_THREAD,
    plugins: plugins.exports,
    async run<Parameters, Summary>(
      model: Model<Parameters, Summary>,
      chunk: Chunk<Parameters>,
      signal: AbortSignal,
    ): Promise<Summary> {
      signal.throwIfAborted();
      pool ??= Pool.borrow(size);
      return (await pool.run({
        ...chunkRequest(model, chunk, plugins.exports),
        plugins: plugins.files,
      })) as Summary;
    },
    close: async () => pool?.release(),
  };
}
