import { contextOf } from "../experiments/inline";
import type { Context, Running } from "../experiments/model";

export const CHAIN_LIMITS = {
  /** Turns that are followed one by one. */
  turns: 2_000_000,
  /** A slow chain of up to this many states is followed further, by squaring its matrix. */
  squaredStates: 600,
  /** Entries that elimination may fill in. */
  entries: 20_000_000,
  /** Multiplications, in following the chain and again in elimination. */
  work: 4e10,
} as const;

/** A chance below this counts as 0. Much smaller doubles are subnormal, and so imprecise and slow. */
export const LEAST_CHANCE: number = 1e-290;
/** A chance below this may be wrong, because smaller ones were counted as 0. */
export const LEAST_SURE_CHANCE: number = 1e-250;

/** Counts the work of a solve, shows its progress, and lets it be stopped. The clock never decides a result. */
export class Effort {
  work: number = 0;
  private done: number = 0;
  private readonly context: Context;

  constructor(
    private readonly running: Running = {},
    readonly budget: number = CHAIN_LIMITS.work,
  ) {
    this.context = contextOf([], running.signal);
  }

  /** For work in many small parts. Progress is read from `done`, and each part's own guess is ignored. */
  static reporting(running: Running, done: () => number): Effort {
    return new Effort({ ...running, onProgress: () => running.onProgress?.(done()) });
  }

  get isSpent(): boolean {
    return this.work > this.budget;
  }

  /** Whether it is time to `await pause()`. */
  due(): boolean {
    return this.context.due();
  }

  /** `done` is the caller's guess at its progress. What is shown never falls, or lags the share of the budget spent. */
  pause(done: number = 0): Promise<void> {
    this.done = Math.min(1, Math.max(this.done, done, this.work / this.budget));
    this.running.onProgress?.(this.done);
    return this.context.pause();
  }
}
