import { setTimeout as pause } from "node:timers/promises";

/** Runs one piece of work at a time. Newer work aborts the piece in hand, and replaces any that is waiting. */
export class LatestOnly<Result> {
  private waiting?: (signal: AbortSignal) => Promise<Result>;
  private inHand?: AbortController;

  /** `onResult` hears only of work that nothing has replaced. The work must not reject. */
  constructor(private readonly onResult: (result: Result) => void) {}

  ask(work: (signal: AbortSignal) => Promise<Result>): void {
    this.stop();
    this.waiting = work;
    if (!this.inHand) void this.drain();
  }

  stop(): void {
    this.waiting = undefined;
    this.inHand?.abort();
  }

  private async drain(): Promise<void> {
    while (this.waiting) {
      const work = this.waiting;
      this.waiting = undefined;
      const { signal } = (this.inHand = new AbortController());
      // Each pause lets the kernel read changes that came while it was busy, which would make this work stale.
      await pause(1);
      if (signal.aborted) continue;
      const result = await work(signal);
      await pause(1);
      if (!signal.aborted) this.onResult(result);
    }
    this.inHand = undefined;
  }
}
