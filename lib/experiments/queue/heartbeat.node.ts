// Which workers are alive. Each sends a heartbeat every second, because Redis's own list of clients would go
// on showing a frozen worker, or one whose machine has vanished.
import * as path from "node:path";
import type { Redis } from "ioredis";
import { listed, printable } from "../../core/format";
import { shellWord } from "../../core/shell";
import type { PluginFile } from "../task";
import { PREFIX } from "./jobs.node";
import { redisTime } from "./redis.node";

const KEY = `${PREFIX}:workers`;
export const MILLISECONDS_BETWEEN_HEARTBEATS: number = 1000;
const MILLISECONDS_ALIVE = 3 * MILLISECONDS_BETWEEN_HEARTBEATS;

export interface WorkerInfo {
  readonly id: string;
  readonly engine: string;
  readonly threads: number;
  /** The fingerprints of its plug-ins. */
  readonly plugins: readonly string[];
}

export async function sendHeartbeat(redis: Redis, worker: WorkerInfo): Promise<void> {
  const now = await redisTime(redis);
  await Promise.all([
    redis.zadd(KEY, now, JSON.stringify(worker)),
    redis.zremrangebyscore(KEY, 0, now - MILLISECONDS_ALIVE),
  ]);
}

export async function unregisterWorker(redis: Redis, worker: WorkerInfo): Promise<void> {
  await redis.zrem(KEY, JSON.stringify(worker));
}

export async function liveWorkers(redis: Redis): Promise<WorkerInfo[]> {
  const entries = await redis.zrangebyscore(KEY, (await redisTime(redis)) - MILLISECONDS_ALIVE, "+inf");
  return entries.map((entry) => JSON.parse(entry) as WorkerInfo);
}

/** The workers that can run a study with these plug-ins. */
export function compatibleWorkers(
  workers: readonly WorkerInfo[],
  engine: string,
  plugins: readonly PluginFile[],
): WorkerInfo[] {
  return workers
    .filter((worker) => worker.engine === engine)
    .filter((worker) => plugins.every(({ fingerprint }) => worker.plugins.includes(fingerprint)));
}

/** Why none of `workers` is running the study, and how to mend that. */
export function noWorkerMessage(
  workers: readonly WorkerInfo[],
  engine: string,
  plugins: readonly PluginFile[],
  shown: string,
): string {
  const flags = plugins.map(({ file }) => ` --plugin ${shellWord(path.relative("", file))}`).join("");
  const command = printable(`turnlab worker --queue ${shown}${flags}`);
  if (workers.length > 0 && compatibleWorkers(workers, engine, []).length === 0) {
    const versions = printable(listed([...new Set(workers.map((worker) => worker.engine))]));
    return `The workers at ${shown} run turnlab ${versions}, and this is ${engine}. Start one from this version: ${command}`;
  }
  if (workers.length > 0 && compatibleWorkers(workers, engine, plugins).length === 0) {
    return `No worker at ${shown} has this run's plug-ins, as they are now. Start one with: ${command}`;
  }
  return `No worker is at ${shown}. Start one, then run this again: ${command}`;
}
