// Counts each SIGINT, and ends the kernel when its parent has gone, however busy the main thread is.
import * as fs from "node:fs";
import { runInNewContext } from "node:vm";
import { parentPort, workerData } from "node:worker_threads";

export interface SignalData {
  readonly presses: Int32Array;
  /** The runner's temporary folder, which a runner that was killed could not remove. */
  readonly folder?: string;
}

const { presses, folder }: SignalData = workerData;
const POLL_MILLISECONDS = 500;
const parent = process.ppid;

function isOrphan(): boolean {
  // Windows does not give an orphan a new parent, and there JPY_PARENT_PID is a handle, not a number to signal.
  const watched = (process.platform !== "win32" && Number(process.env.JPY_PARENT_PID)) || parent;
  if (watched === parent && process.ppid !== parent) return true;
  try {
    return !process.kill(watched, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "ESRCH";
  }
}

function watchParent(): void {
  const never = new Int32Array(new SharedArrayBuffer(4));
  while (!isOrphan()) Atomics.wait(never, 0, 0, POLL_MILLISECONDS);
  try {
    if (folder) fs.rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  } finally {
    process.kill(process.pid, "SIGKILL");
  }
}

/** Only `breakOnSigint` brings a signal to a thread other than the main one. */
function countingSignals(work: () => void): void {
  for (;;) {
    try {
      return runInNewContext("work()", { work }, { breakOnSigint: true });
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "ERR_SCRIPT_EXECUTION_INTERRUPTED") throw error;
      Atomics.add(presses, 0, 1);
      parentPort?.postMessage(null);
    }
  }
}

// With no such call under way a signal would end the process, so the outer one covers the gaps of the inner.
countingSignals(() => countingSignals(watchParent));
