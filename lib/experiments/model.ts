/** Replicates `from` up to but not including `to`. */
export interface Range {
  readonly from: number;
  readonly to: number;
}

/** What a model is given while it runs. */
export interface Context {
  /** The exports of each plug-in file. A game picks out what is its own, such as `kinds`. */
  readonly plugins: readonly Plugin[];
  /** Whether it is time to `await pause()`. It reads the clock, so ask about once a millisecond or less. */
  due(): boolean;
  /** Lets progress show and an interrupt arrive. It throws if the run was stopped. */
  pause(): Promise<void>;
  /** Stops an inline run. A thread has none, and is stopped by being ended. */
  readonly signal?: AbortSignal;
}

export type Plugin = Readonly<Record<string, unknown>>;

/**
 * A seeded experiment that can be cut into chunks. Parameters and summaries are plain JSON, since they may
 * travel to a thread or another machine.
 */
export interface Model<Parameters = unknown, Summary = unknown> {
  readonly name: string;
  /** Deterministic: the same arguments give the same summary. */
  run(parameters: Parameters, seed: string, range: Range, context: Context): Summary | Promise<Summary>;
  /** Always called in replicate order. It may change and return `earlier`. */
  merge(earlier: Summary, later: Summary): Summary;
  /** Replicates in a chunk; aim at some 50 ms of work. Results may depend on it, so it must be the same on every machine. */
  chunkSize?(parameters: Parameters): number;
}

export interface Chunk<Parameters = unknown> {
  readonly parameters: Parameters;
  readonly seed: string;
  readonly range: Range;
}

/** Where chunks run: inline, on threads or on a queue. */
export interface Executor {
  /** How many chunks to keep in flight. It is read again as each chunk ends. */
  readonly width: number;
  /** The plug-ins that its chunks will see, so that input can be checked before any is sent. */
  readonly plugins: readonly Plugin[];
  run<Parameters, Summary>(
    model: Model<Parameters, Summary>,
    chunk: Chunk<Parameters>,
    signal: AbortSignal,
  ): Promise<Summary>;
}

/** An executor that holds threads or connections until it is closed. */
export interface OpenExecutor extends Executor {
  close(): Promise<void>;
}

/** How a study runs. None of it changes the result. */
export interface Running {
  /** Inline by default. */
  readonly executor?: Executor;
  /** Called with the share of the work that is done, from 0 to 1. */
  readonly onProgress?: (done: number) => void;
  readonly signal?: AbortSignal;
}

/** For one stage of a longer study, which takes its progress from `from` to `to`. */
export function stage(running: Running, from: number, to: number): Running {
  return { ...running, onProgress: (done) => running.onProgress?.(from + done * (to - from)) };
}
