import * as fs from "node:fs";
import { createServer } from "node:net";
import * as path from "node:path";
import type { Command } from "commander";
import { wholeNumber } from "../core/check";
import { InputError } from "../core/errors";
import { printable } from "../core/format";
import { findLab } from "../notebook/lab/find";
import { HOME, prepareHome } from "../notebook/lab/home";
import { LOOPBACK, serveLab } from "../notebook/lab/server";
import { asNumber, examples } from "./options";
import { print, warn } from "./terminal";

interface Flags {
  port?: number;
  browser: boolean;
}

/** Refuses a busy port at once, and not after JupyterLab has been installed. */
function checkFree(port: number): Promise<void> {
  return new Promise((resolve, reject) => {
    const probe = createServer().listen(port, LOOPBACK, () => probe.close(() => resolve()));
    probe.on("error", ({ code }: NodeJS.ErrnoException) => {
      const cause = code === "EADDRINUSE" ? "is in use" : "cannot be used";
      reject(new InputError(`Port ${port} ${cause}. Choose another, or leave out --port.`));
    });
  });
}

/** What to open, as a path from the current folder. An empty notebooks folder is a place to start one. */
async function firstPage(wanted: string | undefined): Promise<string> {
  const { findNotebooks, notebooksIn } = await import("../notebook/find");
  const { NOTEBOOKS } = await import("../notebook/save");
  if (wanted === undefined && fs.existsSync(NOTEBOOKS)) return notebooksIn(NOTEBOOKS)[0] ?? NOTEBOOKS;
  const file = path.relative("", findNotebooks(wanted === undefined ? [] : [wanted])[0]);
  if (file.split(path.sep)[0] !== ".." && !path.isAbsolute(file)) return file;
  throw new InputError(`${printable(file)} is outside this folder. Run turnlab lab from a folder above it.`);
}

async function lab(wanted: string | undefined, flags: Flags): Promise<void> {
  const port = flags.port === undefined ? undefined : wholeNumber("--port", flags.port, 1, 65_535);
  const first = await firstPage(wanted);
  if (port) await checkFree(port);
  const env = prepareHome(path.resolve(HOME));
  await serveLab(await findLab(path.resolve(HOME, "env"), env, warn), {
    root: process.cwd(),
    first,
    port,
    browser: flags.browser,
    env,
    onReady: (address) => print(`JupyterLab is running. Ctrl-C stops it.\n  ${address}`),
  });
}

export function register(program: Command): void {
  program
    .command("lab")
    .description("open the notebooks in JupyterLab, with their kernel ready")
    .argument("[notebook]", "a file, or a name or number in ./notebooks (default: the first)")
    .option("--port <n>", `the port on ${LOOPBACK} (default: 8888, or the next that is free)`, asNumber)
    .option("--no-browser", "only print the address")
    .addHelpText(
      "after",
      examples(
        ["turnlab lab", "open the first notebook"],
        ["turnlab lab treasure", "open another"],
        ["turnlab lab --no-browser --port 8900", "on a machine that you reach with ssh -L"],
      ),
    )
    .action(lab);
}
