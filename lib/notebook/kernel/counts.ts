interface Request {
  code: string;
}

interface Message {
  header: { msg_type: string };
  content: object;
  createReply(): Message;
  signAndSend(key: string, socket: object): void;
}

interface Server {
  iopub: object;
  connInfo: { key: string };
  handleExecute(socket: object, message: Message): Promise<void>;
}

interface Handler {
  execCount: number;
  handleExecuteImpl(request: Request, ...writers: unknown[]): Promise<unknown>;
}

/** tslab never publishes `execute_input`, from which nbconvert and papermill take each cell's number. */
export function announceCells(server: Server, handler: Handler): void {
  const [receive, run] = [server.handleExecute, handler.handleExecuteImpl];
  // A cell waits in a queue, and has its number only once it starts.
  const waiting = new WeakMap<object, (content: object) => void>();
  server.handleExecute = function (this: Server, socket, message): Promise<void> {
    waiting.set(message.content, (content) => {
      const announcement = message.createReply();
      announcement.header.msg_type = "execute_input";
      announcement.content = content;
      announcement.signAndSend(this.connInfo.key, this.iopub);
    });
    return receive.call(this, socket, message);
  };
  handler.handleExecuteImpl = function (this: Handler, request, ...writers): Promise<unknown> {
    waiting.get(request)?.({ code: request.code, execution_count: this.execCount + 1 });
    return run.call(this, request, ...writers);
  };
}
