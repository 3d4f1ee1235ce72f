import { runInNewContext } from "node:vm";

/**
 * For a thread other than the main one, which only `breakOnSigint` can bring a signal to. It runs `work`, and at each
 * SIGINT calls `onSignal` and starts `work` again. Meanwhile the main thread gets no SIGINT.
 *
 * Both must import what they use. Node loads globals such as `performance` at their first use, and a signal in the
 * middle of that leaves them undefined for good.
 */
export function catchingSigint(work: () => void, onSignal: () => void): void {
  function restarting(task: () => void): void {
    for (;;) {
      try {
        return runInNewContext("task()", { task }, { breakOnSigint: true });
      } catch (error) {
        if ((error as NodeJS.ErrnoException).code !== "ERR_SCRIPT_EXECUTION_INTERRUPTED") throw error;
        onSignal();
      }
    }
  }
  // With no such call under way a signal would end the process, so the outer call covers the inner one's restarts.
  restarting(() => restarting(work));
}
