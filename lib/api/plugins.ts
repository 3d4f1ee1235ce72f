// A user's plug-in files: loaded once, checked, and named by a fingerprint of their text.
import { createHash } from "node:crypto";
import * as path from "node:path";
import { nearest, someText } from "../core/check";
import { InputError } from "../core/errors";
import { listed, printable, quoted } from "../core/format";
import type { Model, Plugin } from "../experiments/model";
import type { PluginFile, Plugins } from "../experiments/task";
import { gamesIn } from "../games/own/check";
import { isUnchanged, loadModule, type Sources } from "./user-module";

const EXPORTS = ["kinds", "policies", "models", "measures"];

interface Loaded {
  readonly plugin: Plugin;
  readonly sources: Sources;
}

const loaded: Map<string, Loaded> = new Map();
const origins: WeakMap<Plugin, PluginFile> = new WeakMap();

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

/** `shown` is the path as the user gave it. `isGameWanted` words the refusal of a file with no usable export. */
export function loadPlugin(shown: string, isGameWanted: boolean = false): Plugin {
  const file = path.resolve(someText("A plug-in's file name", shown));
  const earlier = loaded.get(file);
  if (earlier && isUnchanged(earlier.sources)) return earlier.plugin;
  const { exports, sources } = loadModule(shown);
  const plugin = pluginOf(shown, exports, isGameWanted);
  loaded.set(file, { plugin, sources });
  const hash = createHash("sha256").update(JSON.stringify([...sources.values()]));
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

/** The same, with each file's path and fingerprint, for a thread or the queue. */
export function openPlugins(files?: readonly string[]): Plugins {
  const exports = loadPlugins(files);
  return { exports, files: exports.flatMap((plugin) => origins.get(plugin) ?? []) };
}
