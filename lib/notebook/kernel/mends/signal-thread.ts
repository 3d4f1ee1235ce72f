// Counts each SIGINT, and ends the kernel when its parent has gone, however busy the main thread is.
import * as fs from "node:fs";
import { parentPort, workerData } from "node:worker_threads";
import { catchingSigint } from "../../../core/sigint.node";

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

catchingSigint(watchParent, () => {
  Atomics.add(presses, 0, 1);
  parentPort?.postMessage(null);
});
