// tslab hears Stop only before a cell's first `await`, or when the thread is free. It has no `interrupt_request`,
// which Windows needs, and it outlives its parent. So two threads listen, and count each Stop in shared memory, where
// the checks of `stop-checks.ts` see it in the middle of any loop.
import * as path from "node:path";
import { Worker } from "node:worker_threads";
import { STOPPED } from "../../interrupt";
import { addressOf } from "../connection";
import type { ControlData } from "./control-thread";
import type { SignalData } from "./signal-thread";
import { cannotListen } from "./sockets";
import { onRequest, send, type Server, type Socket } from "./tslab";

const CLOSE_MILLISECONDS = 5000;

export class Stop {
  /** How often Stop has been pressed. */
  readonly presses = new Int32Array(new SharedArrayBuffer(4));
  /** How many of the presses the main thread has acted on. */
  heard = 0;
  /** The presses that came before the running cell. */
  cellMark = 0;

  get isCellStopped(): boolean {
    return this.presses[0] !== this.cellMark;
  }

  /** A function stops until the press has been heard. A cell's own statements give their mark, and stop for good. */
  check(mark: number = this.heard): void {
    if (this.presses[0] !== mark) throw new Error(STOPPED);
  }

  /** Tells tslab and any running study of a new press. */
  hear(): void {
    if (this.presses[0] === this.heard) return;
    this.heard = this.presses[0];
    process.emit("SIGINT");
  }

  startCell(): void {
    this.hear();
    this.cellMark = this.heard;
  }
}

/** Node takes the signal back whenever a listener comes or goes, so from here on SIGINT is a plain event. */
function detachSigint(): void {
  for (const event of ["newListener", "removeListener"]) {
    for (const hook of (process as NodeJS.EventEmitter).listeners(event) as ((name: string) => void)[]) {
      process.off(event, hook);
      process.on(event, (name: string) => name !== "SIGINT" && hook(name));
    }
  }
}

export function watchSignals(stop: Stop, folder: string | undefined): void {
  detachSigint();
  const workerData: SignalData = { presses: stop.presses, folder };
  const thread = new Worker(path.join(__dirname, "signal-thread.js"), { workerData });
  thread.on("message", () => stop.hear()).unref();
}

/** Hands the control socket to a thread, which passes every request on to tslab. */
export function watchControl(server: Server, stop: Stop): void {
  const { bindSocket, close } = server;
  let thread: Worker;
  const socket: Socket = { send: (frames) => thread.postMessage(frames) };
  server.bindSocket = async function (this: Server, own, port): Promise<void> {
    if (own !== this.control) return bindSocket.call(this, own, port);
    const [key, address] = [this.connInfo.key, addressOf(this.connInfo, port)];
    const closed = new Int32Array(new SharedArrayBuffer(4));
    const workerData: ControlData = { presses: stop.presses, closed, key, address };
    thread = new Worker(path.join(__dirname, "control-thread.js"), { workerData });
    // zeromq aborts the process if a thread is ended while its socket is open.
    process.on("exit", () => {
      thread.postMessage(null);
      Atomics.wait(closed, 0, 0, CLOSE_MILLISECONDS);
    });
    thread.on("error", (error) => cannotListen(port, error));
    thread.on("message", (frames: Uint8Array[]) => {
      stop.hear();
      void this.handleShellMessage(socket, ...frames.map((frame) => Buffer.from(frame)));
    });
  };
  server.close = function (this: Server): void {
    close.call(this);
    thread.postMessage(null);
  };
  onRequest(server, (self, request) => {
    if (request.header.msg_type === "interrupt_request")
      send(self, request, "interrupt_reply", { status: "ok" }, socket);
  });
}
