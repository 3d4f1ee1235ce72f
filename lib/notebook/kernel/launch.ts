// The program that Jupyter and `turnlab report` start: tslab's kernel, given its connection file. Each file in
// `mends/` says which fault of tslab's it works round.
import { createRequire } from "node:module";
import type { Converter } from "tslab/dist/converter";
import { mendCells } from "./mends/cells";
import { addComms } from "./mends/comms";
import { hintAtAwait, printStrayErrors } from "./mends/errors";
import { addOutsideFiles, reachingOutside } from "./mends/imports";
import { fixShorthandNames } from "./mends/names";
import { queueCells } from "./mends/queue";
import { answerUnknownRequests } from "./mends/requests";
import { bindSafely, tellChosenPorts } from "./mends/sockets";
import { Stop, watchControl, watchSignals } from "./mends/stop";
import { addStopChecks } from "./mends/stop-checks";
import { withManyTimers } from "./mends/timers";
import type { Compiler, Handler, Server } from "./mends/tslab";
import { keepOnlyNodeTypes } from "./mends/type-roots";
import { FOLDER_OPTION } from "./spec";

// Only the runner gives a folder, which is to go when the kernel does.
const [configPath, option, folder] = process.argv.slice(2);
const temporaryFolder = option === FOLDER_OPTION ? folder : undefined;
const load = createRequire(require.resolve("tslab"));

// A cell would show, and a report keep, what Node says of our packages, such as their use of `punycode`.
process.noDeprecation = true;

const stop = new Stop();
watchSignals(stop, temporaryFolder);

// The compiler is mended before any of tslab has loaded it.
const compilerFile = load.resolve("@tslab/typescript-for-tslab");
const ts: Compiler = withManyTimers(reachingOutside(load(compilerFile)));
Object.assign(load.cache[compilerFile] as object, { exports: ts });
keepOnlyNodeTypes(ts);

const converters = load("./converter");
const { createConverter } = converters;
converters.createConverter = (options: object): Converter =>
  addStopChecks(ts, hintAtAwait(addOutsideFiles(fixShorthandNames(ts, createConverter(options)))), stop);
const lastFailure = mendCells(ts, load("./executor"), stop);

const { ZmqServer, JupyterHandlerImpl } = load("./jupyter");
const [server, handler]: [Server, Handler] = [ZmqServer.prototype, JupyterHandlerImpl.prototype];
bindSafely(server);
tellChosenPorts(server);
watchControl(server, stop);
answerUnknownRequests(server);
queueCells(server, handler, lastFailure);
addComms(server, handler);

load("./main").startKernel({ configPath, enableFindLocal: false });
printStrayErrors();
