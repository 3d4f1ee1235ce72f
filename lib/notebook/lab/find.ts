// Finding a JupyterLab, or getting one.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import * as os from "node:os";
import * as path from "node:path";
import { makeFolder, writeWhole } from "../../core/files.node";

/** A program and its first arguments. */
export type Program = readonly [string, ...string[]];

/** What draws the controls of `interact`. */
const WIDGETS = "jupyterlab_widgets";

/** By the package manager that the user already has. */
const INSTALLERS: Readonly<Record<string, string>> = {
  conda: `conda install --override-channels -c conda-forge jupyterlab ${WIDGETS}`,
  brew: "brew install jupyterlab",
  uv: `uv tool install jupyterlab --with ${WIDGETS}`,
  pipx: "pipx install jupyterlab",
};

function isInstalled([program, ...args]: Program, env: NodeJS.ProcessEnv): boolean {
  return spawnSync(program, [...args, "--version"], { env, stdio: "ignore", timeout: 120_000 }).status === 0;
}

function installAdvice(env: NodeJS.ProcessEnv): string {
  const manager = Object.keys(INSTALLERS).find((name) => isInstalled([name], env));
  const python = process.platform === "win32" ? "py" : "python3";
  return `Install it with:\n  ${manager ? INSTALLERS[manager] : `${python} -m pip install jupyterlab ${WIDGETS}`}`;
}

/** micromamba keeps its downloads and a list of environments in the user's home, so it gets a temporary one. */
function temporaryHome(folder: string): NodeJS.ProcessEnv {
  makeFolder(folder);
  // The user's mirrors and proxies still count.
  for (const name of process.platform === "win32" ? [] : [".condarc", ".mambarc", ".netrc"]) {
    const original = path.join(os.homedir(), name);
    if (fs.existsSync(original)) fs.symlinkSync(original, path.join(folder, name));
  }
  return { HOME: folder, MAMBA_ROOT_PREFIX: folder, XDG_CACHE_HOME: folder };
}

const remove = (folder: string): void => fs.rmSync(folder, { recursive: true, force: true, maxRetries: 3 });

/** Puts conda-forge's `packages` in `prefix`. It gives nothing, or else the end of what micromamba said as it failed. */
async function fetchInto(
  prefix: string,
  command: "create" | "install",
  packages: readonly string[],
  env: NodeJS.ProcessEnv,
): Promise<string | undefined> {
  const downloads = `${prefix}-downloads`;
  remove(downloads);
  const args = [
    command,
    "--yes",
    "--prefix",
    prefix,
    "--override-channels",
    "-c",
    "conda-forge",
    ...packages,
  ];
  const child = spawn("micromamba", args, {
    env: { ...env, ...temporaryHome(downloads) },
    stdio: ["ignore", "ignore", "pipe"],
  });
  let stderr = "";
  child.stderr.on("data", (text) => (stderr += text));
  const cleanUp = (): void => {
    child.kill("SIGKILL");
    remove(downloads);
    if (command === "create" && child.exitCode !== 0) remove(prefix);
  };
  process.once("exit", cleanUp);
  const [status] = await once(child, "close");
  process.off("exit", cleanUp);
  cleanUp();
  return status === 0 ? undefined : stderr.trim().split("\n").slice(-8).join("\n");
}

async function create(prefix: string, env: NodeJS.ProcessEnv): Promise<void> {
  remove(prefix);
  const cause = await fetchInto(prefix, "create", ["jupyterlab", WIDGETS], env);
  if (cause === undefined) return;
  throw new Error(`${cause}\nmicromamba could not get JupyterLab. ${installAdvice(env)}`.trim());
}

/** An environment from an earlier turnlab has no widgets. If they cannot be had, it still serves for all else. */
async function addWidgets(
  prefix: string,
  env: NodeJS.ProcessEnv,
  notify: (message: string) => void,
): Promise<void> {
  if (fs.existsSync(path.join(prefix, "share", "jupyter", "labextensions", "@jupyter-widgets"))) return;
  notify(
    `Adding ${WIDGETS} from conda-forge to ${path.relative("", prefix)}, for sliders. This happens once…`,
  );
  const cause = isInstalled(["micromamba"], env)
    ? await fetchInto(prefix, "install", [WIDGETS], env)
    : "micromamba is not on the PATH.";
  if (cause !== undefined)
    notify(`${cause}\nJupyterLab starts without sliders. The next start tries again.`.trim());
}

/** The JupyterLab on the PATH, or else the one in `prefix`, which micromamba puts there on first use. */
export async function findLab(
  prefix: string,
  env: NodeJS.ProcessEnv,
  notify: (message: string) => void,
): Promise<Program> {
  // A `jupyter` need not have Lab, and pipx gives a `jupyter-lab` with no `jupyter`.
  const candidates: Program[] = [["jupyter", "lab"], ["jupyter-lab"]];
  const onPath = candidates.find((program) => isInstalled(program, env));
  if (onPath) return onPath;

  // Through Python, because a script's #! line cannot hold a path with spaces.
  const python = path.join(prefix, process.platform === "win32" ? "python.exe" : "bin/python");
  const local: Program = [python, "-s", "-m", "jupyterlab"];
  // An environment holds its own path, so one that was moved is made again, like one that was cut short.
  const stamp = path.join(prefix, ".made-at");
  if (fs.existsSync(stamp) && fs.readFileSync(stamp, "utf8") === prefix) {
    await addWidgets(prefix, env, notify);
    return local;
  }

  if (!isInstalled(["micromamba"], env))
    throw new Error(`JupyterLab is not on the PATH. ${installAdvice(env)}`);
  notify(`Getting JupyterLab from conda-forge into ${path.relative("", prefix)}. This happens once…`);
  await create(prefix, env);
  writeWhole(stamp, prefix);
  return local;
}
