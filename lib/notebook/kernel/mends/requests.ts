// tslab leaves a request that it does not know unanswered, and warns of it in the output of the last cell.
import { onRequest, send, type Server } from "./tslab";

/** These are answered here or by another mend. */
const MENDED = /^unknown msg_type: (comm_|history_request|interrupt_request)/;

export function answerUnknownRequests(server: Server): void {
  onRequest(server, (self, request) => {
    if (request.header.msg_type === "history_request")
      send(self, request, "history_reply", { status: "ok", history: [] }, self.shell);
  });
  const { warn } = console;
  console.warn = (...words: unknown[]): void => {
    if (!(typeof words[0] === "string" && MENDED.test(words[0]))) warn(...words);
  };
}
