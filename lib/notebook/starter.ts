// A study of the user's own: copies of the notebooks and their data, which import turnlab by name.
import * as fs from "node:fs";
import * as path from "node:path";
import { withFileErrors, makeFolder, readBytes, writeWhole } from "../core/files.node";
import { packagePath } from "../core/package.node";
import { inLines, joined, type Notebook, notebookText } from "./ipynb";
import { readNotebook } from "./find";

const FOLDERS = ["notebooks", "data"];

/** Only in a checkout is the library at "../lib". */
export function importingByName(notebook: Notebook): Notebook {
  const cells = notebook.cells.map((cell) => ({
    ...cell,
    source: inLines(joined(cell.source).replace(/(["'])\.\.\/lib\1/g, "$1turnlab$1")),
  }));
  return { ...notebook, cells };
}

/** Hidden files, such as Jupyter's checkpoints, are left out. */
function filesUnder(folder: string): string[] {
  return fs
    .readdirSync(packagePath(folder))
    .filter((name) => !name.startsWith("."))
    .map((name) => path.join(folder, name))
    .flatMap((file) => (fs.statSync(packagePath(file)).isDirectory() ? filesUnder(file) : [file]));
}

/** Unlike `fs.existsSync`, this counts a broken link too. */
export function exists(file: string): boolean {
  return withFileErrors("write", file, () => fs.lstatSync(file, { throwIfNoEntry: false })) !== undefined;
}

/** Copies whatever `folder` lacks. Both lists hold paths from `folder`. */
export function copyStarter(folder: string): { copied: string[]; kept: string[] } {
  makeFolder(folder);
  const files = FOLDERS.flatMap(filesUnder);
  // Every folder first, so that a file in the way of one is found before anything is copied.
  for (const file of files) makeFolder(path.dirname(path.join(folder, file)));
  const kept = files.filter((file) => exists(path.join(folder, file)));
  const copied = files.filter((file) => !kept.includes(file));
  for (const file of copied) {
    const source = packagePath(file);
    const isNotebook = file.endsWith(".ipynb");
    const content = isNotebook ? notebookText(importingByName(readNotebook(source))) : readBytes(source);
    writeWhole(path.join(folder, file), content);
  }
  return { copied, kept };
}

/** As Node and TypeScript look for a package: in the node_modules of each folder on the way up. */
function canImportTurnlab(folder: string): boolean {
  if (fs.existsSync(path.join(folder, "node_modules", "turnlab"))) return true;
  return path.dirname(folder) !== folder && canImportTurnlab(path.dirname(folder));
}

function link(file: string, target: string, type: "junction" | "file"): void {
  if (fs.existsSync(file)) return;
  makeFolder(path.dirname(file));
  withFileErrors("write", file, () => {
    // A broken link may be left from a turnlab that has since moved.
    if (exists(file)) fs.unlinkSync(file);
    fs.symlinkSync(target, file, type);
  });
}

/**
 * No import can reach a global install or a checkout, so this links it in, as `npm link` would. It says
 * whether it had to.
 */
export function linkTurnlab(folder: string): boolean {
  const real = fs.realpathSync(folder);
  if (real === packagePath() || canImportTurnlab(real)) return false;
  const modules = path.join(folder, "node_modules");
  link(path.join(modules, "turnlab"), packagePath(), "junction");
  // For `npx turnlab`. Windows lets only administrators link a file.
  if (process.platform !== "win32")
    link(path.join(modules, ".bin/turnlab"), "../turnlab/bin/turnlab.js", "file");
  return true;
}
