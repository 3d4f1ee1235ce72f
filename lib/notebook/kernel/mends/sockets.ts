// tslab starts to read its sockets before they are bound, and never awaits what it sends. Nor does it tell which
// ports it got, when it may choose.
import { messageOf } from "../../../core/errors";
import { addressOf, ANY_PORT, writeChosenConnection } from "../connection";
import type { OwnSocket, Server } from "./tslab";

/** Ends the kernel, which Jupyter then starts again on other ports. */
export function cannotListen(port: number, error: unknown): never {
  console.error(`Cannot listen on port ${port}: ${messageOf(error)}`);
  process.exit(1);
}

export function bindSafely(server: Server): void {
  server.bindSocket = async function (this: Server, socket, port): Promise<void> {
    // Otherwise it throws past 512 messages in one tick, and the cell never ends.
    if (socket === this.iopub) Object.assign(socket, { sendTimeout: 0, sendHighWaterMark: 0 });
    try {
      // A request that came during a background bind would end tslab's reading for good.
      socket.bindSync(addressOf(this.connInfo, port));
    } catch (error) {
      cannotListen(port, error);
    }
  };
}

const portOf = (socket: OwnSocket): number => Number(socket.lastEndpoint?.split(":").pop());

/** The runner needs only these two ports. Jupyter chooses all of them itself. */
export function tellChosenPorts(server: Server): void {
  const { init } = server;
  server.init = async function (this: Server): Promise<void> {
    await init.call(this);
    if (this.connInfo.shell_port !== ANY_PORT) return;
    const chosen = { shell_port: portOf(this.shell), iopub_port: portOf(this.iopub) };
    writeChosenConnection(this.configPath, { ...this.connInfo, ...chosen });
  };
}
