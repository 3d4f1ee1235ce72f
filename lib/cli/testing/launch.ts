import { type ChildProcess, spawn } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { packagePath } from "../../core/package.node";

/** Waits for something that another process will do. Jest's own time limit ends a wait that is in vain. */
export async function until(isSo: () => unknown) {
  while (!(await isSo())) await sleep(10);
}

/** Starts programs in the background, and kills any that are left when the test file ends. Call it at the top level. */
export function launcher() {
  const children: ChildProcess[] = [];
  afterAll(() => children.forEach((child) => child.kill("SIGKILL")));
  return (program: string, args: string[], options: { env?: object; cwd?: string } = {}) => {
    const child = spawn(program, args, {
      cwd: options.cwd ?? packagePath(),
      env: { ...process.env, ...options.env },
      stdio: ["ignore", "pipe", "pipe"],
    });
    children.push(child);
    const heard = { stdout: "", stderr: "", isOver: false };
    child.stdout.setEncoding("utf8").on("data", (text) => (heard.stdout += text));
    child.stderr.setEncoding("utf8").on("data", (text) => (heard.stderr += text));
    const ended = new Promise<{ status: number | null; stdout: string; stderr: string }>((resolve) =>
      child.on("close", (status) => {
        heard.isOver = true;
        resolve({ status, stdout: heard.stdout, stderr: heard.stderr });
      }),
    );
    return {
      heard,
      ended,
      signal: (name: NodeJS.Signals) => child.kill(name),
      kill: (name: NodeJS.Signals = "SIGKILL") => (child.kill(name), ended),
      async says(pattern: RegExp) {
        await until(() => heard.isOver || pattern.test(heard.stdout + heard.stderr));
        expect(heard.stdout + heard.stderr).toMatch(pattern);
      },
    };
  };
}
