// How Ctrl-C and SIGTERM end the program.
import * as path from "node:path";
import { Worker } from "node:worker_threads";

export const EXIT_STATUS = { SIGINT: 130, SIGTERM: 143 } as const;

/** Calling `exit` lets half-written files be removed. A command that adds its own listener decides for itself. */
export function exitOnSignals(): void {
  for (const [signal, status] of Object.entries(EXIT_STATUS)) {
    process.on(signal, () => {
      if (process.listenerCount(signal) === 1) process.exit(status);
    });
  }
}

/**
 * No listener can run while a user's code is stuck in a loop. So a thread takes each Ctrl-C and passes it on, and ends
 * the process if this thread does not answer.
 */
export function watchForEndlessLoop(): void {
  const unanswered = new Int32Array(new SharedArrayBuffer(4));
  const thread = new Worker(path.join(__dirname, "signal-thread.js"), { workerData: unanswered });
  thread.on("message", () => {
    Atomics.store(unanswered, 0, 0);
    process.emit("SIGINT");
  });
  thread.unref();
}
