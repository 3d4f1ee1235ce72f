// The insides of tslab 1.0.22, as the mends in this folder see them. It exports few of their types.
import type * as TypeScript from "@tslab/typescript-for-tslab";
import type * as zeromq from "zeromq";
import type { Connection } from "../connection";

export type Compiler = typeof TypeScript;

export type WatchHost = TypeScript.WatchCompilerHostOfFilesAndCompilerOptions<TypeScript.BuilderProgram>;

export interface Message<Content = object> {
  header: { msg_type: string };
  metadata: { cellId?: string; deletedCells?: string[]; version?: string };
  content: Content;
  createReply(): Message;
  signAndSend(key: string, socket: Socket): void;
}

export interface Socket {
  send(frames: readonly (Uint8Array | string)[]): unknown;
}

/** A socket that tslab made, not a stand-in for a thread's. */
export type OwnSocket = Socket & Pick<zeromq.Socket, "bindSync" | "lastEndpoint">;

export interface Cell {
  readonly code: string;
  readonly stop_on_error?: boolean;
}

/** The prototype of its `ZmqServer`. */
export interface Server {
  iopub: OwnSocket;
  shell: OwnSocket;
  control: OwnSocket;
  configPath: string;
  connInfo: Connection;
  /** Reads the connection file, and binds the sockets. */
  init(): Promise<void>;
  bindSocket(socket: OwnSocket, port: number): Promise<void>;
  handleShellMessage(socket: Socket, ...frames: Buffer[]): Promise<void>;
  handleCommInfoRequest(socket: Socket, request: Message): void;
  /** Every request passes through here, as "busy", before it is handled. */
  publishStatus(status: string, request: Message): void;
  close(): void;
}

/** The prototype of its `JupyterHandlerImpl`. */
export interface Handler {
  execCount: number;
  /** Puts a cell in the queue, and gives the content of the reply. */
  handleExecute(cell: Cell, ...writers: unknown[]): Promise<object>;
  /** Runs a cell now, and rejects if it fails. */
  handleExecuteImpl(cell: Cell, ...writers: unknown[]): Promise<unknown>;
}

/** Sends a message that `request` is the cause of. */
export function send(
  server: Server,
  request: Message,
  type: string,
  content: object,
  socket: Socket = server.iopub,
  metadata: Message["metadata"] = {},
): void {
  const message = Object.assign(request.createReply(), { content, metadata });
  message.header.msg_type = type;
  message.signAndSend(server.connInfo.key, socket);
}

/** Hears of each request before tslab does. */
export function onRequest(server: Server, listener: (server: Server, request: Message) => void): void {
  const { publishStatus } = server;
  server.publishStatus = function (this: Server, status, request): void {
    publishStatus.call(this, status, request);
    if (status === "busy") listener(this, request);
  };
}
