// Starts a study inline, and moves it to threads only if it turns out to be long.
import { inline } from "./inline";
import type { OpenExecutor } from "./model";

const MILLISECONDS_BETWEEN_CHECKS = 20;
/** Sending a chunk to a thread costs about a quarter of this, so shorter chunks gain little there. */
const MILLISECONDS_WORTH_SENDING = 0.25;

/** Judges from a study's progress whether threads would finish it sooner. */
export class PaceEstimate {
  private readonly start: number = performance.now();
  private first?: { time: number; done: number };
  private done: number = 0;

  report(done: number): void {
    this.first ??= { time: performance.now(), done };
    this.done = done;
  }

  /**
   * `cost` is the threads' start-up time. A study that has already run for long switches whatever
   * its progress says, since the last chunks of a sweep are often the largest.
   */
  threadsWouldHelp(cost: number): boolean {
    const [now, { start, first, done }] = [performance.now(), this];
    // The first chunk is slow, as the game is still being compiled, so the pace since then counts too.
    const recentPace = first && done > first.done ? (now - first.time) / (done - first.done) : Infinity;
    const left = Math.min((now - start) / done, recentPace) * (1 - done);
    return now - start >= cost && (left > 3 * cost || now - start > 6 * cost);
  }
}

/**
 * Runs chunks inline, one after another, until `shouldSwitch` says that `parallel` is worth starting. The
 * chunks that are waiting then move there, even while a long one is still running here.
 */
export function adaptive(parallel: OpenExecutor, shouldSwitch: () => boolean): OpenExecutor {
  const local = inline(parallel.plugins);
  const waiting: (() => void)[] = [];
  let [isBusy, hasSwitched] = [false, false];
  let recent = { since: performance.now(), chunks: 0 };
  const timer = setInterval(() => {
    const areTiny = performance.now() - recent.since < recent.chunks * MILLISECONDS_WORTH_SENDING;
    recent = { since: performance.now(), chunks: 0 };
    if (waiting.length === 0 || areTiny || !shouldSwitch()) return;
    hasSwitched = true;
    clearInterval(timer);
    for (const resume of waiting.splice(0)) resume();
  }, MILLISECONDS_BETWEEN_CHECKS);
  return {
    width: parallel.width,
    plugins: parallel.plugins,
    async run(model, chunk, signal) {
      if (isBusy && !hasSwitched) await new Promise<void>((resume) => waiting.push(resume));
      if (hasSwitched) return parallel.run(model, chunk, signal);
      isBusy = true;
      recent.chunks++;
      try {
        signal.throwIfAborted();
        return await local.run(model, chunk, signal);
      } finally {
        isBusy = waiting.length > 0;
        waiting.shift()?.();
      }
    },
    close(): Promise<void> {
      clearInterval(timer);
      return parallel.close();
    },
  };
}
