import { wholeNumber } from "../core/check";
import { inline } from "./inline";
import type { Chunk, Model, Running } from "./model";

/** One setting of a model, and how many replicates of it to run. */
export interface Job<Parameters> {
  readonly parameters: Parameters;
  readonly seed: string;
  readonly replicates: number;
}

const MOST_REPLICATES = 1e12;
const DEFAULT_CHUNK_SIZE = 100;

interface JobChunk<Parameters> {
  readonly job: number;
  readonly chunk: Chunk<Parameters>;
}

function* chunksOf<Parameters>(
  model: Model<Parameters, unknown>,
  jobs: readonly Job<Parameters>[],
): Generator<JobChunk<Parameters>> {
  for (const [job, { parameters, seed, replicates }] of jobs.entries()) {
    const wanted = model.chunkSize?.(parameters) ?? DEFAULT_CHUNK_SIZE;
    const size = wanted >= 1 ? Math.floor(wanted) : 1;
    for (let from = 0; from < replicates; from += size) {
      yield { job, chunk: { parameters, seed, range: { from, to: Math.min(replicates, from + size) } } };
    }
  }
}

/**
 * Each chunk's summary, in replicate order whichever ends first. Only a window of chunks is in flight, so
 * memory does not grow with the number of replicates.
 */
export async function* summariesOf<Parameters, Summary>(
  model: Model<Parameters, Summary>,
  jobs: readonly Job<Parameters>[],
  { executor = inline(), onProgress, signal }: Running = {},
): AsyncGenerator<{ job: number; summary: Summary }> {
  for (const job of jobs) wholeNumber("replicates", job.replicates, 1, MOST_REPLICATES);
  const cancel = new AbortController();
  let stopWaiting: ((reason: unknown) => void) | undefined;
  // An abort takes effect at once, even if the chunk being waited for never ends.
  const stop = (): void => {
    cancel.abort(signal?.reason);
    stopWaiting?.(signal?.reason);
  };
  const chunks = chunksOf(model, jobs);
  const inFlight: (JobChunk<Parameters> & { result: Promise<Summary> })[] = [];
  signal?.addEventListener("abort", stop);
  try {
    for (;;) {
      signal?.throwIfAborted();
      while (inFlight.length < executor.width) {
        const { value: next, done } = chunks.next();
        if (done) break;
        const result = executor.run(model, next.chunk, cancel.signal);
        // A failure is thrown below, when its chunk is the oldest. Until then it must not count as unhandled.
        result.catch(() => {});
        inFlight.push({ ...next, result });
      }
      const oldest = inFlight.shift();
      if (!oldest) return;
      signal?.throwIfAborted();
      const summary = await new Promise<Summary>((resolve, reject) => {
        stopWaiting = reject;
        oldest.result.then(resolve, reject);
      });
      yield { job: oldest.job, summary };
      onProgress?.((oldest.job + oldest.chunk.range.to / jobs[oldest.job].replicates) / jobs.length);
    }
  } finally {
    signal?.removeEventListener("abort", stop);
    cancel.abort();
  }
}

/** One summary for each job. The jobs share the executor, so that many small ones still fill every core. */
export async function replicateAll<Parameters, Summary>(
  model: Model<Parameters, Summary>,
  jobs: readonly Job<Parameters>[],
  running?: Running,
): Promise<Summary[]> {
  const totals: Summary[] = [];
  for await (const { job, summary } of summariesOf(model, jobs, running)) {
    totals[job] = job < totals.length ? model.merge(totals[job], summary) : summary;
  }
  return totals;
}

/** Runs one job, and merges its chunks into one summary. */
export async function replicate<Parameters, Summary>(
  model: Model<Parameters, Summary>,
  job: Job<Parameters>,
  running?: Running,
): Promise<Summary> {
  return (await replicateAll(model, [job], running))[0];
}
