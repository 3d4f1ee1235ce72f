import { Queue, QueueEvents } from "bullmq";
import type { Redis } from "ioredis";
import { engineVersion } from "../engine.node";
import type { Chunk, Model, OpenExecutor, Plugin } from "../model";
import { checkPlainJson } from "../plain";
import { deserializeError, chunkRequest, type Plugins } from "../task";
import {
  fromFailedReason,
  type JobData,
  jobId,
  type JobResult,
  PREFIX,
  queueName,
  SECONDS_KEPT,
} from "./jobs.node";
import { type Address, addressOf, connect, reasonOf, redisTime, connectionError } from "./redis.node";
import { compatibleWorkers, noWorkerMessage, type WorkerInfo, liveWorkers } from "./heartbeat.node";

const WINDOW_PER_THREAD = 16;
const MILLISECONDS_BETWEEN_CHECKS = 500;
// Time-outs are counted in checks and not by the clock, so that a pause in this process is not blamed on Redis.
const CHECKS_WITHOUT_WORKER = 6;
const CHECKS_WITHOUT_ANSWER = 10;

interface PendingJob {
  readonly data: JobData;
  readonly listeners: { resolve(result: JobResult): void; reject(error: Error): void }[];
}

/** A connection to Redis, with the live workers and Redis's time when it was made. */
interface Connection {
  readonly address: Address;
  readonly redis: Redis;
  readonly workers: readonly WorkerInfo[];
  readonly time: number;
}

/** Adds a job for each chunk, and waits for some worker to finish it. */
class QueueExecutor implements OpenExecutor {
  width: number = WINDOW_PER_THREAD;
  readonly plugins: readonly Plugin[];
  private readonly engine: string = engineVersion();
  private readonly fingerprints: readonly string[];
  private readonly queue: Queue<JobData, JobResult>;
  private readonly events: QueueEvents;
  private readonly pending: Map<string, PendingJob> = new Map();
  private readonly healthTimer: NodeJS.Timeout;
  private readonly failedChecks = { worker: 0, answer: 0 };
  private failure?: Error;

  constructor(
    private readonly connection: Connection,
    private readonly loaded: Plugins,
  ) {
    this.plugins = loaded.exports;
    this.fingerprints = loaded.files.map(({ fingerprint }) => fingerprint);
    const name = queueName(this.engine, this.fingerprints);
    const shared = { connection: connection.redis, prefix: PREFIX };
    this.queue = new Queue(name, { ...shared, streams: { events: { maxLen: 2000 } } });
    this.events = new QueueEvents(name, { ...shared, lastEventId: `${connection.time - 1}-0` });
    this.events.on("completed", ({ jobId, returnvalue }) =>
      this.settle(jobId, returnvalue as unknown as JobResult),
    );
    this.events.on("failed", ({ jobId, failedReason }) =>
      this.settle(jobId, deserializeError(fromFailedReason(failedReason))),
    );
    this.events.on("error", (error) => this.onConnectionLost(error));
    // Closed at once, or BullMQ would keep the process alive for 5 s, waiting to try again.
    this.events.on("ioredis:close", () => {
      this.onConnectionLost(new Error("the connection closed"));
      this.events.close().catch(() => {});
    });
    this.queue.on("error", (error) => this.onConnectionLost(error));
    this.updateWidth(connection.workers);
    this.healthTimer = setInterval(
      () => this.checkHealth().catch((error) => this.onConnectionLost(error)),
      MILLISECONDS_BETWEEN_CHECKS,
    );
  }

  async run<Parameters, Summary>(
    model: Model<Parameters, Summary>,
    chunk: Chunk<Parameters>,
  ): Promise<Summary> {
    if (this.failure) throw this.failure;
    checkPlainJson(model.name, "parameters", chunk.parameters);
    const data = { ...chunkRequest(model, chunk, this.plugins), plugins: this.fingerprints };
    const id = jobId(this.engine, data);
    const { summary } = await new Promise<JobResult>((resolve, reject) => {
      const pending = this.pending.get(id) ?? { data, listeners: [] };
      this.pending.set(id, pending);
      pending.listeners.push({ resolve, reject });
      if (pending.listeners.length === 1)
        this.requestJob(id, data).catch((error) => this.onConnectionLost(error));
    });
    // Two jobs of a study may be the same chunk, and `merge` may change what it is given.
    return structuredClone(summary) as Summary;
  }

  /** Uses the job's cached result if there is one, and otherwise makes sure that the job is queued. */
  private async requestJob(id: string, data: JobData): Promise<void> {
    const job = await this.queue.getJob(id);
    if (job?.returnvalue) return this.settle(id, job.returnvalue);
    if (job || !this.pending.has(id)) return;
    // A failed job is not kept, or its id would replay the failure for a day.
    await this.queue.add(data.model, data, {
      jobId: id,
      removeOnComplete: { age: SECONDS_KEPT },
      removeOnFail: true,
    });
  }

  private settle(id: string, outcome: JobResult | Error): void {
    for (const { resolve, reject } of this.pending.get(id)?.listeners ?? []) {
      if (outcome instanceof Error) reject(outcome);
      else resolve(outcome);
    }
    this.pending.delete(id);
  }

  /** Sets how many chunks to keep queued, and gives the number of threads that can run them. */
  private updateWidth(workers: readonly WorkerInfo[]): number {
    const compatible = compatibleWorkers(workers, this.engine, this.loaded.files);
    const threads = compatible.reduce((sum, worker) => sum + worker.threads, 0);
    this.width = Math.max(1, threads) * WINDOW_PER_THREAD;
    return threads;
  }

  private async checkHealth(): Promise<void> {
    if (++this.failedChecks.answer > CHECKS_WITHOUT_ANSWER) throw new Error("it does not answer");
    // An earlier check is still waiting for Redis.
    if (this.failedChecks.answer > 1) return;
    const workers = await liveWorkers(this.connection.redis);
    // Events can be missed, and a job can be removed by someone else.
    const [oldest] = this.pending;
    if (oldest) await this.requestJob(oldest[0], oldest[1].data);
    this.failedChecks.answer = 0;
    // Cached results need no worker, so a missing worker matters only while a job is pending.
    const isStuck = this.updateWidth(workers) === 0 && oldest !== undefined && this.pending.has(oldest[0]);
    this.failedChecks.worker = isStuck ? this.failedChecks.worker + 1 : 0;
    if (this.failedChecks.worker < CHECKS_WITHOUT_WORKER) return;
    this.fail(
      new Error(noWorkerMessage(workers, this.engine, this.loaded.files, this.connection.address.shown)),
    );
  }

  private onConnectionLost(error: unknown): void {
    const { address } = this.connection;
    this.fail(
      new Error(
        `Lost Redis at ${address.shown}: ${reasonOf(address, error)}. The same seed resumes the run.`,
      ),
    );
  }

  private fail(error: Error): void {
    this.failure ??= error;
    for (const id of this.pending.keys()) this.settle(id, this.failure);
  }

  /** The few jobs still in the queue are left to finish, for the run that resumes this one. */
  async close(): Promise<void> {
    clearInterval(this.healthTimer);
    this.fail(new Error("The run has ended."));
    this.connection.redis.disconnect();
    await Promise.allSettled([this.events.close(), this.queue.close()]);
  }
}

/** Runs each chunk on whichever `turnlab worker` at the Redis address is free. */
export async function onQueue(url: string, plugins: Plugins): Promise<OpenExecutor> {
  const address = addressOf(url);
  const redis = await connect(address, { reconnect: false });
  try {
    return new QueueExecutor(
      { address, redis, workers: await liveWorkers(redis), time: await redisTime(redis) },
      plugins,
    );
  } catch (error) {
    redis.disconnect();
    throw connectionError(address, error);
  }
}
