// What a client and a worker agree on.
import { createHash } from "node:crypto";
import type { SerializedError, ChunkRequest } from "../task";

/** Every key that turnlab writes in Redis starts with this. */
export const PREFIX: string = "turnlab";
export const SECONDS_KEPT: number = 24 * 60 * 60;

/** A job holds no file path. Its plug-ins are named by their fingerprints. */
export interface JobData extends ChunkRequest {
  readonly plugins: readonly string[];
}

export interface JobResult {
  readonly summary: unknown;
}

function hashOf(value: unknown): string {
  return createHash("sha256").update(JSON.stringify(value)).digest("hex").slice(0, 32);
}

/** The same work has the same id, so a repeated run uses the cached result, and a chunk that ran twice counts once. */
export function jobId(engine: string, data: JobData): string {
  return `c-${hashOf([engine, data])}`;
}

/** One queue for each engine version and set of plug-ins, so that a worker is offered only what it can run. */
export function queueName(engine: string, plugins: readonly string[]): string {
  return `q-${hashOf([engine, [...new Set(plugins)].sort()])}`;
}

const INPUT_ERROR_PREFIX = "InputError: ";

/** BullMQ passes on only a failure's message, so that must carry its class. */
export function toFailedReason({ message, isInput }: SerializedError): string {
  return isInput ? INPUT_ERROR_PREFIX + message : message;
}

export function fromFailedReason(reason: string): SerializedError {
  const isInput = reason.startsWith(INPUT_ERROR_PREFIX);
  return {
    message: isInput ? reason.slice(INPUT_ERROR_PREFIX.length) : `A worker failed: ${reason}`,
    isInput,
  };
}

/** Limited, because each plug-in doubles the number of queues that a worker serves. */
export const MOST_PLUGINS: number = 5;

/** A worker serves every study that needs some, all or none of its plug-ins. */
export function queuesServed(engine: string, plugins: readonly string[]): string[] {
  const subsets = plugins.reduce<string[][]>(
    (sets, one) => sets.flatMap((set) => [set, [...set, one]]),
    [[]],
  );
  return [...new Set(subsets.map((subset) => queueName(engine, subset)))];
}
