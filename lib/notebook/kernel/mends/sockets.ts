// tslab never awaits what it sends. Past 512 messages in one tick they throw, and the cell never ends.
import type { Server } from "./tslab";

export function surviveBursts(server: Server): void {
  const bind = server.bindSocket;
  server.bindSocket = function (this: Server, socket, port): Promise<void> {
    if (socket === this.iopub) Object.assign(socket, { sendTimeout: 0, sendHighWaterMark: 0 });
    return bind.call(this, socket, port).catch((error: Error) => {
      console.error(`Cannot listen on port ${port}: ${error.message}`);
      process.exit(1);
    });
  };
}
