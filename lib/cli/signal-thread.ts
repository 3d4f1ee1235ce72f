// The thread of `watchForEndlessLoop`.
import * as fs from "node:fs";
import { performance } from "node:perf_hooks";
import { parentPort, workerData } from "node:worker_threads";
import { catchingSigint } from "../core/sigint.node";

const MILLISECONDS_TO_ANSWER = 2000;
/** A thread's `process.stderr` writes through the main thread, which is stuck. */
const STANDARD_ERROR = 2;

/** 1 from a Ctrl-C until the main thread has answered it. */
const unanswered: Int32Array = workerData;
let deadline = Infinity;

function passOn(): void {
  // Pressing Ctrl-C again does not put the deadline back.
  if (Atomics.exchange(unanswered, 0, 1) === 0) deadline = performance.now() + MILLISECONDS_TO_ANSWER;
  parentPort?.postMessage(null);
}

function waitUntilStuck(): void {
  const never = new Int32Array(new SharedArrayBuffer(4));
  for (;;) {
    Atomics.wait(never, 0, 0, deadline - performance.now());
    if (Atomics.load(unanswered, 0) === 1) return;
    deadline = Infinity;
  }
}

catchingSigint(waitUntilStuck, passOn);
fs.writeSync(
  STANDARD_ERROR,
  "\nStopped, though some code did not return. Look in your files for a loop that never ends.\n",
);
// Node has now given the signal its default action again, which ends the process.
process.kill(process.pid, "SIGINT");
