import { Readable, Writable } from "node:stream";
import { format } from "node:util";
import { packagePath } from "../../core/package.node";
import { runCommand } from "../main";

/**
 * Runs a command in the test's own process, which saves starting Node each time. Await one before the next.
 * A test of signals, the environment, a kernel or what happens at exit needs `turnlab`, a real process.
 */
export async function turnlabHere(args: string[], { input = "", cwd = packagePath() } = {}) {
  const said = { stdout: "", stderr: "" };
  const recorder = (name: keyof typeof said) =>
    new Writable({
      write(text, _, done) {
        said[name] += text;
        done();
      },
    });
  const streams = { stdin: Readable.from([input]), stdout: recorder("stdout"), stderr: recorder("stderr") };
  const before = { cwd: process.cwd(), warn: console.warn, own: Object.getOwnPropertyDescriptors(process) };

  // Jest gives each test file a copy of `process`, so its own reports are not caught.
  for (const [name, value] of Object.entries(streams)) Object.defineProperty(process, name, { value });
  console.warn = (...words) => streams.stderr.write(`${format(...words)}\n`);
  process.chdir(cwd);
  try {
    await runCommand(args);
    return { status: process.exitCode ?? 0, ...said };
  } finally {
    process.chdir(before.cwd);
    process.exitCode = undefined;
    console.warn = before.warn;
    for (const name of Object.keys(streams)) Object.defineProperty(process, name, before.own[name]);
    process.removeAllListeners("exit");
  }
}
