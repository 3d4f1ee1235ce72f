// tslab ignores `stop_on_error`, and turns away whatever comes in the 200 ms after an error, so `nbconvert
// --allow-errors` silently skips a cell. Nor does it publish `execute_input`, from which cells get their numbers.
import { setTimeout as pause } from "node:timers/promises";
import { type Cell, type Handler, onRequest, send, type Server } from "./tslab";

/** "Run all" sends its cells at once, but some may still be on their way when the first one fails. */
const ARRIVAL_MILLISECONDS = 100;

/** Runs cells in turn. One that fails cancels those that were sent before its reply, unless it asks not to. */
export function queueCells(server: Server, handler: Handler, lastFailure: () => string): void {
  const announcers = new WeakMap<Cell, (count: number) => void>();
  onRequest(server, (self, request) => {
    if (request.header.msg_type !== "execute_request") return;
    const cell = request.content as Cell;
    announcers.set(cell, (count) =>
      send(self, request, "execute_input", { code: cell.code, execution_count: count }),
    );
  });

  const waiting = new Set<Cell>();
  async function run(self: Handler, cell: Cell, writers: unknown[]): Promise<object> {
    if (!waiting.delete(cell)) return { status: "aborted" };
    const execution_count = self.execCount + 1;
    announcers.get(cell)?.(execution_count);
    try {
      await self.handleExecuteImpl(cell, ...writers);
      return { status: "ok", execution_count };
    } catch (error) {
      // A cell's own failure has been printed, and is thrown as its number. Anything else is the kernel's fault.
      if (error instanceof Error) console.error(error);
      const failure = { ename: "Error", evalue: lastFailure(), traceback: [] };
      if (cell.stop_on_error ?? true) {
        await pause(ARRIVAL_MILLISECONDS);
        waiting.clear();
      }
      return { status: "error", execution_count, ...failure };
    }
  }

  let last: Promise<object> = Promise.resolve({});
  handler.handleExecute = function (this: Handler, cell, ...writers): Promise<object> {
    waiting.add(cell);
    // The reply to one cell must leave before the next can keep the thread busy.
    last = last.then(() => pause(0)).then(() => run(this, cell, writers));
    return last;
  };
}
