import { spawnSync } from "node:child_process";
import * as fs from "node:fs";
import * as path from "node:path";

/**
 * For tests that need another program: where it is, and a `describe` for them. Without the program they are
 * skipped with a notice, except in CI, which requires them.
 */
export function needs(...names: string[]) {
  if (!expect.getState().testPath?.endsWith(".full.test.ts"))
    throw new Error(
      `npm test needs only Node, so a test that needs ${names[0]} goes in a *.full.test.ts file.`,
    );
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  const program = names
    .flatMap((name) => folders.map((folder) => path.join(folder, name)))
    .find(fs.existsSync);
  if (program) return { program, describe };
  return { program: names[0], describe: skipWithout(names[0], "is not on the PATH") };
}

function skipWithout(name: string, reason: string) {
  if (process.env.CI === "true") throw new Error(`CI requires ${name}, which ${reason}.`);
  process.stderr.write(`Notice: ${name} ${reason}, so the tests that need it are skipped.\n`);
  return describe.skip;
}

/** As `needs`, for a JupyterLab that can draw controls. */
export function needsWidgets() {
  const { stdout, stderr } = spawnSync("jupyter-labextension", ["list"], { encoding: "utf8" });
  const isThere = `${stdout}${stderr}`.includes("@jupyter-widgets/jupyterlab-manager");
  return { describe: isThere ? describe : skipWithout("jupyterlab_widgets", "is not installed") };
}
