// The file that tells a kernel where to listen and with which key to sign, and the kernel's answer to it.
import { randomUUID } from "node:crypto";
import * as fs from "node:fs";
import { writeWhole } from "../../core/files.node";

/** Lets the kernel choose. A port that we found free could be another kernel's by the time this one listens. */
export const ANY_PORT = 0;

type PortName = `${"shell" | "iopub" | "stdin" | "control" | "hb"}_port`;

export type Connection = Record<PortName, number> & Record<"transport" | "ip" | "key", string>;

export function newConnection(): Connection {
  return {
    transport: "tcp",
    ip: "127.0.0.1",
    key: randomUUID(),
    shell_port: ANY_PORT,
    iopub_port: ANY_PORT,
    stdin_port: ANY_PORT,
    control_port: ANY_PORT,
    hb_port: ANY_PORT,
  };
}

/** A file of its own, because Windows cannot replace one that is being read. */
const answerTo = (file: string): string => `${file}.chosen`;

export function writeChosenConnection(file: string, connection: Connection): void {
  writeWhole(answerTo(file), JSON.stringify(connection));
}

/** Where the kernel that was given `file` listens, once it does. */
export function chosenConnection(file: string): Connection | undefined {
  return fs.existsSync(answerTo(file)) ? JSON.parse(fs.readFileSync(answerTo(file), "utf8")) : undefined;
}

export function addressOf({ transport, ip }: Connection, port: number): string {
  return `${transport}://${ip}:${port}`;
}
