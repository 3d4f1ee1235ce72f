import { spawnSync } from "node:child_process";
import * as fs from "node:fs";
import * as os from "node:os";
import * as path from "node:path";
import { packagePath } from "../../core/package.node";

export const PROGRAM = packagePath("bin", "turnlab.js");

/** Runs the built program as a user would. */
export function turnlab(args: string[], options: { input?: string; cwd?: string; env?: object } = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [PROGRAM, ...args], {
    cwd: options.cwd ?? packagePath(),
    input: options.input ?? "",
    env: { ...process.env, ...options.env },
    encoding: "utf8",
    maxBuffer: 1 << 28,
    timeout: 170_000,
  });
  return { status, stdout, stderr };
}

/** A folder that is removed when the test file ends. Call it at the top level. */
export function scratch() {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "turnlab test "));
  afterAll(() => fs.rmSync(folder, { recursive: true, force: true }));
  const at = (name: string) => path.join(folder, name);
  const file = (name: string, content: string | Uint8Array) => {
    fs.writeFileSync(at(name), content);
    return at(name);
  };
  return { folder, at, file };
}
