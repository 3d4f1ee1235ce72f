// tslab lets the compiler have one timer, and the compiler sets a second when a file appears where an import was
// looked for. From then on every cell fails with "Unexpected pending rebuildTimer".
import type { Compiler, WatchHost } from "./tslab";

/** tslab fires its one timer before it compiles a cell. That one now runs all that are waiting. */
function shareTimer(host: WatchHost): void {
  const { setTimeout } = host;
  const waiting = new Set<() => void>();
  let isSet = false;
  const runAll = (): void => {
    for (const callback of waiting) {
      waiting.delete(callback);
      callback();
    }
    isSet = false;
  };
  host.setTimeout = (callback, delay) => {
    if (!isSet) setTimeout?.(runAll, delay);
    isSet = true;
    waiting.add(callback);
    return callback;
  };
  host.clearTimeout = (callback) => void waiting.delete(callback);
}

/** The compiler as tslab is to see it. */
export function withManyTimers(ts: Compiler): Compiler {
  const createWatchProgram = (host: WatchHost): unknown => {
    shareTimer(host);
    return ts.createWatchProgram(host);
  };
  return Object.assign({}, ts, { createWatchProgram });
}
