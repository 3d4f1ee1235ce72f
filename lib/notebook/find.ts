// Notebooks on disk, by the names that a user gives them.
import * as fs from "node:fs";
import * as path from "node:path";
import { didYouMean } from "../core/check";
import { InputError } from "../core/errors";
import { readText, sameFile, withFileErrors } from "../core/files.node";
import { printable, quoted } from "../core/format";
import { type Notebook, parseNotebook } from "./ipynb";
import { NOTEBOOKS } from "./save";

/** In the order of their numbers, so that 10 follows 9. Files among `named` count, whatever they are called. */
export function notebooksIn(folder: string, named: readonly string[] = []): string[] {
  return withFileErrors("read", folder, () => fs.readdirSync(folder))
    .filter(
      (name) =>
        /^[^.].*\.ipynb$/i.test(name) || named.some((file) => sameFile(file, path.join(folder, name))),
    )
    .sort(new Intl.Collator("en", { numeric: true }).compare)
    .map((name) => path.join(folder, name));
}

export const stemOf = (file: string): string => path.basename(file).replace(/\.ipynb$/i, "");

export const isFolder = (name: string): boolean => fs.existsSync(name) && fs.statSync(name).isDirectory();

/** A name without its case and punctuation. */
function wordsOf(name: string): string {
  return (
    name
      .normalize()
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join("-") ?? name
  );
}

/** A file; a folder of them; or one of ./notebooks by its name, with or without its number, or by its number. */
function filesFor(wanted: string): string[] {
  if (fs.existsSync(wanted)) {
    const files = isFolder(wanted) ? notebooksIn(wanted) : [wanted];
    if (files.length === 0) throw new InputError(`There are no notebooks in ${printable(wanted)}.`);
    return files;
  }
  const known = fs.existsSync(NOTEBOOKS) ? notebooksIn(NOTEBOOKS) : [];
  const namesOf = (stem: string): string[] => [
    stem,
    `${stem}.ipynb`,
    ...(/^(\d+)-(.+)/.exec(stem)?.slice(1) ?? []),
  ];
  const exact = known.filter((file) => namesOf(stemOf(file)).includes(wanted));
  if (exact.length > 0) return exact;
  // `turnlab new "Who wins?"` writes Who-wins.ipynb, and the same words must find it.
  const alike = known.filter((file) => namesOf(stemOf(file)).map(wordsOf).includes(wordsOf(wanted)));
  if (alike.length > 0 && !/[\\/]/.test(wanted)) return alike;
  const hint = known.length > 0 ? ` ${didYouMean(stemOf(wanted), known.map(stemOf))}` : "";
  throw new InputError(`There is no notebook ${quoted(wanted)}.${hint}`);
}

export function findNotebooks(wanted: readonly string[]): string[] {
  if (wanted.length === 0 && !fs.existsSync(NOTEBOOKS)) {
    throw new InputError(
      "There is no notebooks folder here. Name a notebook, or make a study with `turnlab init DIR`.",
    );
  }
  const files = (wanted.length > 0 ? wanted : [NOTEBOOKS]).flatMap(filesFor);
  return [...new Map(files.map((file) => [path.resolve(file), file])).values()];
}

export function readNotebook(file: string): Notebook {
  return parseNotebook(readText(file), file);
}
