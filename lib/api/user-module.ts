// Runs a user's JavaScript or TypeScript file. Node's own `require` knows no TypeScript, and would go on using its
// cached copy of an edited file.
import { createRequire } from "node:module";
import * as path from "node:path";
import { compileFunction } from "node:vm";
import { firstLineOf, InputError } from "../core/errors";
import { MEGABYTE, readText } from "../core/files.node";
import { printable } from "../core/format";

const LARGEST_FILE = 4 * MEGABYTE;
const requireHere = createRequire(__filename);

/** The text of a file and of each of the user's files that it imports, by path. */
export type Sources = ReadonlyMap<string, string>;

/** It already names the file at fault, so the files that imported that one pass it on unchanged. */
class LoadError extends InputError {}

/** One line that names the file and, where it can be found, the line. */
function loadError(shown: string, file: string, error: unknown): LoadError {
  const { loc, stack } = Object(error) as { loc?: { line: number }; stack?: unknown };
  const line = loc?.line ?? /^\d+/.exec(String(stack).split(`${file}:`)[1] ?? "")?.[0];
  const message = firstLineOf(error).replace(/ \(\d+:\d+\)$/, "");
  return new LoadError(printable(`${shown}${line ? `:${line}` : ""}: the plug-in failed: ${message}`));
}

/** The user's own source file that `name` means, if it means one and not a package. */
function userSourceFile(name: string, requireFromPlugin: NodeJS.Require): string | undefined {
  if (!name.startsWith(".")) return undefined;
  for (const guess of [name, `${name}.ts`, name.replace(/\.js$/, ".ts")]) {
    try {
      const file = requireFromPlugin.resolve(guess);
      const isPackage = file.startsWith(path.dirname(__dirname) + path.sep) || file.includes("node_modules");
      return isPackage || file.endsWith(".node") ? undefined : file;
    } catch {
      continue;
    }
  }
  return undefined;
}

function asCommonJs(file: string, text: string): string {
  if (file.endsWith(".json")) return `module.exports = ${text}`;
  const { transform } = requireHere("sucrase") as typeof import("sucrase");
  const transforms = /\.[cm]?js$/.test(file) ? (["imports"] as const) : (["typescript", "imports"] as const);
  return transform(text, { transforms: [...transforms], disableESTransforms: true }).code;
}

/** Runs a file, and the user's own files that it imports. `entry` is its path as the user gave it. */
export function loadModule(entry: string): { exports: unknown; sources: Sources } {
  const sources = new Map<string, string>();
  const modules = new Map<string, { exports: unknown }>();

  function evaluate(shown: string): unknown {
    const file = path.resolve(shown);
    const known = modules.get(file);
    if (known) return known.exports;
    const text = readText(shown, LARGEST_FILE);
    const module = { exports: {} };
    sources.set(file, text);
    modules.set(file, module);
    const requireFromPlugin = createRequire(file);
    const load = (name: string): unknown => {
      if (name === "turnlab") return requireHere("../index");
      const own = userSourceFile(name, requireFromPlugin);
      return own ? evaluate(path.relative("", own)) : requireFromPlugin(name);
    };
    try {
      const names = ["exports", "require", "module", "__filename", "__dirname"];
      const body = compileFunction(asCommonJs(file, text), names, { filename: file });
      body.call(module.exports, module.exports, load, module, file, path.dirname(file));
    } catch (error) {
      throw error instanceof LoadError ? error : loadError(shown, file, error);
    }
    return module.exports;
  }

  return { exports: evaluate(entry), sources };
}

export function isUnchanged(sources: Sources): boolean {
  try {
    return [...sources].every(([file, text]) => readText(file, LARGEST_FILE) === text);
  } catch {
    return false;
  }
}
