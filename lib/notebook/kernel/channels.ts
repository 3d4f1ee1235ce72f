// The client's side of Jupyter's messaging protocol.
import { randomUUID } from "node:crypto";
import { Dealer, Subscriber } from "zeromq";
import { addressOf, type Connection } from "./connection";
import { framesOf, signedParts } from "./wire";

export type Content = Record<string, unknown>;
export type Listener = (type: string, content: Content) => void;

export class Channels {
  private readonly shell = new Dealer({ linger: 0 });
  private readonly iopub = new Subscriber({ linger: 0, receiveHighWaterMark: 0 });
  private readonly session = randomUUID();
  private readonly listeners = new Map<string, Listener>();

  constructor(private readonly key: string) {}

  connect(connection: Connection): void {
    this.shell.connect(addressOf(connection, connection.shell_port));
    this.iopub.connect(addressOf(connection, connection.iopub_port));
    this.iopub.subscribe();
    // Closing a socket ends its loop, at times with an error.
    for (const socket of [this.shell, this.iopub]) this.listen(socket).catch(() => {});
  }

  /** Gives the reply once the kernel is idle again. `onOutput` gets every other message that the request causes. */
  request(type: string, content: Content, onOutput: Listener = () => {}): Promise<Content> {
    const id = randomUUID();
    const date = new Date().toISOString();
    const header = {
      msg_id: id,
      session: this.session,
      username: "turnlab",
      msg_type: type,
      version: "5.3",
      date,
    };
    return new Promise((resolve, reject) => {
      let reply: Content | undefined;
      let isIdle = false;
      this.listeners.set(id, (messageType, body) => {
        if (messageType.endsWith("_reply")) reply = body;
        else if (messageType === "status") isIdle = body.execution_state === "idle";
        else onOutput(messageType, body);
        if (reply && isIdle) resolve(reply);
      });
      this.shell.send(framesOf(this.key, header, content)).catch(reject);
    });
  }

  close(): void {
    this.shell.close();
    this.iopub.close();
  }

  private async listen(socket: Dealer | Subscriber): Promise<void> {
    for await (const frames of socket) {
      const parts = signedParts(this.key, frames);
      if (parts) this.listeners.get(parts.parent.msg_id ?? "")?.(parts.header.msg_type, parts.content);
    }
  }
}
