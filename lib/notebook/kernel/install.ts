import * as fs from "node:fs";
import * as os from "node:os";
import * as path from "node:path";
import { parse } from "jsonc-parser";
import { z } from "zod";
import { plotlyForPages } from "../../charts/bundle.node";
import { InputError } from "../../core/errors";
import { makeFolder, readText, writeWhole } from "../../core/files.node";
import { printable } from "../../core/format";
import { KERNEL_NAME, kernelSpec, PLOTLY_FILE } from "./spec";

/** Where Jupyter and VS Code look for a user's own kernels: what `jupyter --data-dir` prints. */
export function userDataFolder(
  env: NodeJS.ProcessEnv = process.env,
  platform: string = process.platform,
  home: string = os.homedir(),
): string {
  if (env.JUPYTER_DATA_DIR) return env.JUPYTER_DATA_DIR;
  if (platform === "darwin") return path.join(home, "Library", "Jupyter");
  if (platform !== "win32") return path.join(env.XDG_DATA_HOME || path.join(home, ".local/share"), "jupyter");
  return env.APPDATA ? path.join(env.APPDATA, "jupyter") : path.join(home, ".jupyter", "data");
}

/** What any turnlab writes. Its paths differ from one install to the next. */
const writtenSchema = z.strictObject({
  argv: z.array(z.string()).length(kernelSpec().argv.length),
  display_name: z.literal(kernelSpec().display_name),
  language: z.string(),
  interrupt_mode: z.string().optional(),
  metadata: z.strictObject({ installed_by: z.literal("turnlab") }),
});

function refuseOthers(file: string): void {
  const text = readText(file);
  if (writtenSchema.safeParse(parse(text)).success) return;
  const why = /"installed_by":\s*"turnlab"/.test(text)
    ? "has been edited"
    : "is a kernel that turnlab did not install";
  throw new InputError(`${printable(file)} ${why}. --force replaces it.`);
}

/** Writes the kernelspec under a Jupyter data folder, and gives its path. Only `force` replaces a person's work. */
export function installKernel(dataFolder: string, force: boolean): string {
  const file = path.resolve(dataFolder, "kernels", KERNEL_NAME, "kernel.json");
  if (!force && fs.existsSync(file)) refuseOthers(file);
  makeFolder(path.dirname(file));
  writeWhole(
    file,
    `${JSON.stringify({ ...kernelSpec(), metadata: { installed_by: "turnlab" } }, null, 2)}\n`,
  );
  writeWhole(path.join(path.dirname(file), PLOTLY_FILE), plotlyForPages());
  return file;
}
