// Holds the control socket, so that an `interrupt_request` is counted while the main thread is busy.
import { parentPort, workerData } from "node:worker_threads";
import { Router } from "zeromq";
import { signedParts } from "../wire";

export interface ControlData {
  readonly presses: Int32Array;
  /** Becomes 1 once the socket is closed. */
  readonly closed: Int32Array;
  readonly address: string;
  readonly key: string;
}

const { presses, closed, address, key }: ControlData = workerData;
const socket = new Router({ linger: 1000, sendTimeout: 0 });

async function listen(): Promise<void> {
  await socket.bind(address);
  for await (const frames of socket) {
    const parts = signedParts(key, frames);
    if (!parts) continue;
    if (parts.header.msg_type === "interrupt_request") Atomics.add(presses, 0, 1);
    parentPort?.postMessage(frames);
  }
}

// The main thread gives each reply to send, and null when the kernel shuts down.
parentPort?.on("message", (frames: Uint8Array[] | null) => {
  if (frames) return void socket.send(frames);
  socket.close();
  parentPort?.close();
});
void listen().finally(() => {
  socket.close();
  Atomics.store(closed, 0, 1);
  Atomics.notify(closed, 0);
});
