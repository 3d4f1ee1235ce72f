// The program that Jupyter and `turnlab report` start: tslab's kernel, given its connection file.
import { createRequire } from "node:module";
import * as path from "node:path";
import { ZmqServer } from "tslab/dist/jupyter";
import { startKernel } from "tslab/dist/main";
import { REPORT_VARIABLE } from "../display";
import { addComms } from "./comms";
import { announceCells } from "./counts";
import { showLastValues } from "./last-value";
import { fixShorthandNames } from "./names";

interface Server {
  iopub: object;
  bindSocket(socket: object, port: number): Promise<void>;
}

/** tslab never awaits what it sends; past 512 messages in one tick they throw, and the cell never ends. */
function surviveBursts(server: Server): void {
  const bind = server.bindSocket;
  server.bindSocket = function (this: Server, socket, port): Promise<void> {
    if (socket === this.iopub) Object.assign(socket, { sendTimeout: 0, sendHighWaterMark: 0 });
    return bind.call(this, socket, port).catch((error: Error) => {
      console.error(`Cannot listen on port ${port}: ${error.message}`);
      process.exit(1);
    });
  };
}

/** Left alone, the compiler reads every @types package in reach, and binds them all again for each cell. */
function keepOnlyNodeTypes(system: { getDirectories(folder: string): string[] }): void {
  const list = system.getDirectories;
  system.getDirectories = (folder) =>
    list(folder).filter((name) => path.basename(folder) !== "@types" || name === "node");
}

surviveBursts(ZmqServer.prototype as unknown as Server);
const load = createRequire(require.resolve("tslab"));
const jupyter = load("./jupyter");
announceCells(jupyter.ZmqServer.prototype, jupyter.JupyterHandlerImpl.prototype);
addComms(jupyter.ZmqServer.prototype, jupyter.JupyterHandlerImpl.prototype);
const ts = load("@tslab/typescript-for-tslab");
keepOnlyNodeTypes(ts.sys);
const converters = load("./converter");
const { createConverter } = converters;
converters.createConverter = (options: object) => fixShorthandNames(ts, createConverter(options));
showLastValues(load("./executor"));
// The runner holds the other end of this pipe, so it closes even if the runner is killed outright.
if (process.env[REPORT_VARIABLE]) process.stdin.on("end", () => process.exit(1)).resume();
// A cell would show, and a report keep, what Node says of our packages, such as their use of `punycode`.
process.noDeprecation = true;
startKernel({ configPath: process.argv[2], enableFindLocal: false });
