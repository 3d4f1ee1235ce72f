import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { type Job, Worker } from "bullmq";
import type { Redis } from "ioredis";
import { InputError } from "../../core/errors";
import { decimal, printable } from "../../core/format";
import { engineVersion } from "../engine.node";
import { serializeError, type PluginFile, type Task } from "../task";
import { Pool } from "../threads.node";
import {
  type JobData,
  type JobResult,
  MOST_PLUGINS,
  PREFIX,
  queuesServed,
  toFailedReason,
} from "./jobs.node";
import { type Address, addressOf, connect, reasonOf, connectionError } from "./redis.node";
import { MILLISECONDS_BETWEEN_HEARTBEATS, sendHeartbeat, unregisterWorker } from "./heartbeat.node";
import { removeOldJobs } from "./cleanup.node";

/** With these settings a killed worker's chunks go to another in about 5 s; BullMQ's defaults take a minute. */
const RECOVERY = { lockDuration: 4000, stalledInterval: 1000, maxStalledCount: 5, runRetryDelay: 500 };
const MILLISECONDS_TO_FINISH = 1000;
const MILLISECONDS_BETWEEN_CLEANUPS = 60 * 60 * 1000;

export interface WorkerOptions {
  readonly queue: string;
  readonly threads: number;
  readonly plugins: readonly PluginFile[];
  /** Called with a line of text as each chunk starts and finishes. */
  onChunk(line: string): void;
  onWarning(line: string): void;
}

export interface RunningWorker {
  readonly shown: string;
  readonly engine: string;
  /** Gives the running chunks a moment to finish. Any that do not will go to another worker. */
  stop(): Promise<void>;
}

/** Only the worker's own plug-in files are ever loaded, whatever a job says. */
function taskOf(
  { model, isPluggedIn, chunk, plugins }: JobData,
  own: readonly PluginFile[],
  engine: string,
): Task {
  const files = plugins.flatMap((wanted) => own.find(({ fingerprint }) => fingerprint === wanted) ?? []);
  if (files.length < plugins.length) throw new InputError("The worker lacks a plug-in that the job needs.");
  return { model, isPluggedIn, chunk, plugins: files, engine };
}

function describe({ id, data: { model, chunk } }: Job<JobData>): string {
  return printable(`${id} ${model} ${decimal(chunk.range.from + 1)} to ${decimal(chunk.range.to)}`);
}

/** A worker's warnings, without repeats. It also says when Redis is lost, and when it is back. */
class Warnings {
  private last: string = "";
  private isSilent: boolean = false;

  constructor(
    private readonly redis: Redis,
    private readonly address: Address,
    private readonly onWarning: (line: string) => void,
  ) {
    redis.on("close", () => this.warn(`Lost Redis at ${address.shown}. Trying again until it is back.`));
    redis.on("ready", () => this.warn(`Redis at ${address.shown} is back.`));
  }

  warn(line: string): void {
    if (line !== this.last && !this.isSilent) this.onWarning(line);
    this.last = line;
  }

  /** While Redis is away every command fails, and one warning has already said so. */
  readonly onRedisError = (error: unknown): void => {
    const isLost = this.redis.status !== "ready" || "code" in Object(error);
    if (!isLost) this.warn(`Redis at ${this.address.shown}: ${reasonOf(this.address, error)}.`);
  };

  silence(): void {
    this.isSilent = true;
  }
}

/** Runs the queue's chunks until stopped. They run on threads, so that this one is free to renew their locks. */
export async function serve({
  queue,
  threads,
  plugins,
  onChunk,
  onWarning,
}: WorkerOptions): Promise<RunningWorker> {
  const address = addressOf(queue);
  if (plugins.length > MOST_PLUGINS) {
    throw new InputError(
      `A worker takes at most ${MOST_PLUGINS} plug-ins. One file may import and export many.`,
    );
  }
  const engine = engineVersion();
  const self = { id: randomUUID(), engine, threads, plugins: plugins.map(({ fingerprint }) => fingerprint) };
  const redis = await connect(address, { reconnect: true });
  await sendHeartbeat(redis, self).catch((error) => {
    redis.disconnect();
    throw connectionError(address, error);
  });
  const pool = Pool.borrow(threads);

  const warnings = new Warnings(redis, address, onWarning);
  const { onRedisError } = warnings;

  async function runJob(job: Job<JobData>): Promise<JobResult> {
    try {
      onChunk(`started ${describe(job)}`);
      return { summary: await pool.run(taskOf(job.data, plugins, engine)) };
    } catch (thrown) {
      const error = serializeError(thrown);
      warnings.warn(`A chunk failed: ${printable(error.message)}`);
      throw new Error(toFailedReason(error), { cause: thrown });
    }
  }

  const options = { connection: redis, prefix: PREFIX, concurrency: 2 * threads, ...RECOVERY };
  const workers = queuesServed(engine, self.plugins).map((name) =>
    new Worker(name, runJob, options)
      .on("error", onRedisError)
      .on("completed", (job) => onChunk(`finished ${describe(job)}`)),
  );
  const every = (milliseconds: number, task: () => Promise<void>): NodeJS.Timeout =>
    setInterval(() => redis.status === "ready" && task().catch(onRedisError), milliseconds);
  let heartbeat = Promise.resolve();
  const timers = [
    every(MILLISECONDS_BETWEEN_HEARTBEATS, () => (heartbeat = sendHeartbeat(redis, self))),
    every(MILLISECONDS_BETWEEN_CLEANUPS, () => removeOldJobs(redis)),
  ];
  removeOldJobs(redis).catch(onRedisError);

  async function stop(): Promise<void> {
    warnings.silence();
    timers.forEach(clearInterval);
    // A heartbeat that is still on its way would register the worker again.
    const unregistered = heartbeat.catch(() => {}).then(() => unregisterWorker(redis, self));
    const closed = Promise.allSettled([unregistered, ...workers.map((worker) => worker.close())]);
    await Promise.race([closed, sleep(MILLISECONDS_TO_FINISH)]);
    // Disconnect before the threads end, so that a chunk that is cut short is not reported as failed.
    redis.disconnect();
    await pool.release();
  }
  return { shown: address.shown, engine, stop };
}
