import { lstatSync } from "node:fs";
import { InputError } from "../core/errors";
import { withFileErrors, writeWhole } from "../core/files.node";
import { printable, quoted } from "../core/format";

/** Writes a script to begin from. It never overwrites. */
export function writeNewScript(file: string, text: () => string): void {
  if (!/[^\\/]\.(ts|js)$/.test(file) || file.endsWith(".d.ts")) {
    throw new InputError(`Name a .ts or .js file, such as mine.ts, not ${quoted(file)}.`);
  }
  if (withFileErrors("write", file, () => lstatSync(file, { throwIfNoEntry: false }))) {
    throw new InputError(`${printable(file)} already exists. Choose another name.`);
  }
  writeWhole(file, text());
}
