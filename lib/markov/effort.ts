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

/** A chance below this counts as none: further down, doubles lose their digits and their speed. */
export const LEAST_CHANCE: number = 1e-290;
/** A chance below this may have lost digits to those that counted as none. */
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

  /** For work in many small parts, whose own guesses at progress mean nothing: `done` tells it instead. */
  static reporting(running: Running, done: () => number): Effort {
    return new Effort({ ...running, onProgress: () => running.onProgress?.(done()) });
  }

  get isSpent(): boolean {
    return this.work > this.budget;
  }

  due(): boolean {
    return this.context.due();
  }

  /** `done` is the caller's own guess at its share. The work cannot outlast its budget in any case. */
  pause(done: number = 0): Promise<void> {
    this.done = Math.min(1, Math.max(this.done, done, this.work / this.budget));
    this.running.onProgress?.(this.done);
    return this.context.pause();
  }
}
