// One new notebook in a study: its name, its place and its file.
import * as fs from "node:fs";
import * as path from "node:path";
import { InputError } from "../core/errors";
import { writeWhole } from "../core/files.node";
import { packagePath } from "../core/package.node";
import { printable, quoted } from "../core/format";
import { inLines, type Notebook, notebookText } from "./ipynb";
import { KERNEL_NAME, kernelSpec } from "./kernel/spec";
import { NOTEBOOKS } from "./save";
import { exists, importingByName } from "./starter";

export interface NotebookName {
  /** The file's name without `.ipynb`: only letters, digits, hyphens and underscores. */
  readonly stem: string;
  /** Plain text. */
  readonly title: string;
}

export type NewCell = ({ readonly markdown: string } | { readonly code: string }) & { readonly tag?: string };

/** Short enough to leave room in the name of a figure that is called after it. */
const LONGEST_STEM = 60;

/** `9-early-lead` has the title "Early lead", and "Who wins?" is stored as `Who-wins`. */
export function notebookName(given: string): NotebookName {
  const refuse = (problem: string): InputError =>
    new InputError(`The name ${quoted(given)} ${problem}. Give one such as early-lead.`);
  if (/[\\/]/.test(given)) throw refuse(`has a slash, but the notebook always goes in ${NOTEBOOKS}/`);
  const name = given
    .normalize()
    .trim()
    .replace(/\.ipynb$/i, "");
  const stem = name.match(/[\p{L}\p{N}][\p{L}\p{N}_]*/gu)?.join("-");
  if (!stem) throw refuse("has no letter or digit");
  if (stem.length > LONGEST_STEM) throw refuse(`is longer than ${LONGEST_STEM} characters`);
  const words = name === stem ? name.replace(/^\d+-/, "").replace(/[-_]+/g, " ") : name;
  return { stem, title: words.replace(/^./u, (first) => first.toUpperCase()) };
}

/** The study that the current folder is, or is the notebooks folder of. */
export function currentStudy(): string {
  if (fs.statSync(NOTEBOOKS, { throwIfNoEntry: false })?.isDirectory()) return ".";
  if (path.basename(process.cwd()) === NOTEBOOKS) return "..";
  throw new InputError("There is no notebooks folder here. Make a study first, with `turnlab init .`");
}

function notebookOf(cells: readonly NewCell[]): Notebook {
  const { display_name, language } = kernelSpec();
  return {
    nbformat: 4,
    nbformat_minor: 5,
    metadata: { kernelspec: { name: KERNEL_NAME, display_name, language } },
    cells: cells.map((cell, at) => ({
      id: `cell-${at + 1}`,
      metadata: cell.tag ? { tags: [cell.tag] } : {},
      ...("code" in cell
        ? { cell_type: "code", source: inLines(cell.code), execution_count: null, outputs: [] }
        : { cell_type: "markdown", source: inLines(cell.markdown) }),
    })),
  };
}

/** Writes cells that import "../lib" as a notebook of `study`, and gives its path. It never overwrites. */
export function writeNewNotebook(study: string, stem: string, cells: readonly NewCell[]): string {
  const file = path.relative("", path.join(study, NOTEBOOKS, `${stem}.ipynb`));
  if (exists(file)) throw new InputError(`${printable(file)} already exists. Choose another name.`);
  const notebook = notebookOf(cells);
  const isCheckout = fs.realpathSync(study) === packagePath();
  writeWhole(file, notebookText(isCheckout ? notebook : importingByName(notebook)));
  return file;
}
