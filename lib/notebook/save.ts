import * as path from "node:path";
import { InputError } from "../core/errors";
import { makeFolder, writeWhole } from "../core/files.node";
import { quoted } from "../core/format";
import { FIGURES_VARIABLE } from "./display";

export const NOTEBOOKS = "notebooks";

export function isFigureName(name: unknown): name is string {
  return typeof name === "string" && /^[\p{L}\p{N}][\p{L}\p{N}_.-]{0,79}$/u.test(name);
}

export function figureName(name: unknown): string {
  if (isFigureName(name)) return name;
  throw new InputError(
    `save must be a name of letters, digits and hyphens, as "turns-by-size", not ${quoted(name)}.`,
  );
}

/** Figures go beside a folder called notebooks, and inside any other, so that nothing is written outside the study. */
export function figuresFor(folder: string): string {
  return path.join(folder, path.basename(path.resolve(folder)) === NOTEBOOKS ? ".." : ".", "figures");
}

/** Excel reads a CSV as UTF-8 only if it begins with a byte-order mark, which plain ASCII does not need. */
function forExcel(csv: string | Uint8Array): string | Uint8Array {
  return typeof csv === "string" && /\P{ASCII}/u.test(csv) ? `\ufeff${csv}` : csv;
}

/** Writes `NAME.EXTENSION` for each entry of `files`. A kernel runs in its notebook's folder. */
export function saveFiles(name: string, files: Readonly<Record<string, string | Uint8Array>>): void {
  const folder = process.env[FIGURES_VARIABLE] || figuresFor(".");
  makeFolder(folder);
  for (const [extension, content] of Object.entries(files)) {
    writeWhole(path.join(folder, `${name}.${extension}`), extension === "csv" ? forExcel(content) : content);
  }
}
