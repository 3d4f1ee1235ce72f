import { createHash } from "node:crypto";
import { createRequire } from "node:module";
import * as path from "node:path";
import { compileFunction } from "node:vm";
import { nearest, someText } from "../core/check";
import { InputError, messageOf } from "../core/errors";
import { MEGABYTE, readText } from "../core/files.node";
import { listed, printable, quoted } from "../core/format";
import type { Model, Plugin } from "../experiments/model";
import type { PluginFile, Plugins } from "../experiments/task";
import { gamesIn } from "../games/own/check";

const EXPORTS = ["kinds", "policies", "models", "measures"];
const LARGEST_FILE = 4 * MEGABYTE;
const requireHere = createRequire(__filename);

interface Loaded {
  readonly plugin: Plugin;
  /** The text of the plug-in and of each of the user's files that it imports, by path. */
  readonly texts: ReadonlyMap<string, string>;
}

const loaded: Map<string, Loaded> = new Map();
const origins: WeakMap<Plugin, PluginFile> = new WeakMap();

/** One line that names the file and, where it can be found, the line. */
function pluginError(shown: string, file: string, error: unknown): InputError {
  const { loc, stack } = Object(error) as { loc?: { line: number }; stack?: unknown };
  const line = loc?.line ?? /^\d+/.exec(String(stack).split(`${file}:`)[1] ?? "")?.[0];
  const message = messageOf(error)
    .split("\n")[0]
    .replace(/ \(\d+:\d+\)$/, "");
  return new InputError(printable(`${shown}${line ? `:${line}` : ""}: the plug-in failed: ${message}`));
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

/** Not Node's `require`, which knows no TypeScript and would go on using its cached copy of an edited file. */
function evaluate(
  shown: string,
  texts: Map<string, string>,
  modules: Map<string, { exports: unknown }>,
): unknown {
  const file = path.resolve(shown);
  const known = modules.get(file);
  if (known) return known.exports;
  const [text, module, requireFromPlugin] = [
    readText(shown, LARGEST_FILE),
    { exports: {} },
    createRequire(file),
  ];
  texts.set(file, text);
  modules.set(file, module);
  const load = (name: string): unknown => {
    if (name === "turnlab") return requireHere("../index");
    const own = userSourceFile(name, requireFromPlugin);
    return own ? evaluate(path.relative("", own), texts, modules) : requireFromPlugin(name);
  };
  try {
    const names = ["exports", "require", "module", "__filename", "__dirname"];
    const body = compileFunction(asCommonJs(file, text), names, { filename: file });
    body.call(module.exports, module.exports, load, module, file, path.dirname(file));
  } catch (error) {
    const namesItsFile = error instanceof InputError && error.message.includes(": the plug-in failed: ");
    throw namesItsFile ? error : pluginError(shown, file, error);
  }
  return module.exports;
}

export function isModel(value: unknown): value is Model {
  const { name, run, merge, chunkSize = run } = Object(value) as Partial<Model>;
  return typeof name === "string" && [run, merge, chunkSize].every((each) => typeof each === "function");
}

export function noGameIn(shown: string): InputError {
  return new InputError(`${printable(shown)} exports no game. Write \`export default defineGame({ … })\`.`);
}

function pluginOf(shown: string, exported: unknown, isGameWanted: boolean): Plugin {
  const all = Object(exported) as Plugin;
  const plugin = [all, Object(all.default) as Plugin].find((each) => EXPORTS.some((key) => each[key]));
  if (plugin?.models && !(Array.isArray(plugin.models) && plugin.models.every(isModel))) {
    throw new InputError(`${printable(shown)}: models must be a list of { name, run, merge }.`);
  }
  if (plugin) return { ...plugin };
  // With `module.exports = defineGame(…)`, the game is all that the file exports.
  const games = [all, { default: all }].find((each) => gamesIn(each).length > 0);
  if (games) return { ...games };
  if (isGameWanted) throw noGameIn(shown);
  const meant = Object.keys(all).flatMap((key) => nearest(key, EXPORTS) ?? []);
  const hint = meant.length > 0 ? `Did you mean "${meant[0]}"?` : "Write, say, `export const kinds = [...]`.";
  throw new InputError(`${printable(shown)}: a plug-in must export ${listed(EXPORTS, "or")}. ${hint}`);
}

function isUnchanged({ texts }: Loaded): boolean {
  try {
    return [...texts].every(([file, text]) => readText(file, LARGEST_FILE) === text);
  } catch {
    return false;
  }
}

export function loadPlugin(shown: string, isGameWanted: boolean = false): Plugin {
  const file = path.resolve(someText("A plug-in's file name", shown));
  const earlier = loaded.get(file);
  if (earlier && isUnchanged(earlier)) return earlier.plugin;
  const texts = new Map<string, string>();
  const plugin = pluginOf(shown, evaluate(shown, texts, new Map()), isGameWanted);
  loaded.set(file, { plugin, texts });
  const hash = createHash("sha256").update(JSON.stringify([...texts.values()]));
  origins.set(plugin, { file, fingerprint: hash.digest("hex").slice(0, 24) });
  return plugin;
}

/** The exports of each JavaScript or TypeScript file. A file runs again only once it has been edited. */
export function loadPlugins(files: readonly string[] = []): Plugin[] {
  if (!Array.isArray(files)) {
    throw new InputError(`plugins must be a list of files, such as ["squares.ts"], not ${quoted(files)}.`);
  }
  return [...new Set(files.map((file) => loadPlugin(file)))];
}

/** The same, with what a thread or the queue needs to know each file again. */
export function openPlugins(files?: readonly string[]): Plugins {
  const exports = loadPlugins(files);
  return { exports, files: exports.flatMap((plugin) => origins.get(plugin) ?? []) };
}
