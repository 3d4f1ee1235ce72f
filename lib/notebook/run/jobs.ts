import * as fs from "node:fs";
import { availableParallelism } from "node:os";
import * as path from "node:path";
import { didYouMean } from "../../core/check";
import { InputError } from "../../core/errors";
import { withFileErrors, readText, sameFile, writeWhole } from "../../core/files.node";
import { printable, quoted } from "../../core/format";
import { hasTag, type Notebook, notebookText, parseNotebook } from "../ipynb";
import { NOTEBOOKS } from "../save";
import { execute } from "./execute";
import type { ReportFolder } from "./folder";

/** One notebook to run. */
export interface Job {
  readonly file: string;
  readonly notebook: Notebook;
  /** Where the notebook goes once it has its outputs. */
  readonly target: string;
  readonly figures: string;
}

export interface RunListener {
  cell(job: Job, done: number, of: number): void;
  finished(job: Job, figures: number): void;
}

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
  const found = known.filter((file) => namesOf(stemOf(file)).includes(wanted));
  if (found.length > 0) return found;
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

/** A notebook that measures times must not share the machine. */
function isTimed({ notebook }: Job): boolean {
  return notebook.metadata.turnlab?.timed === true || notebook.cells.some((cell) => hasTag(cell, "timed"));
}

/** Runs two notebooks at a time, then the timed ones alone. The first failure stops the rest. */
export async function runJobs(
  jobs: readonly Job[],
  timeout: number,
  listener: RunListener,
  folderOf: (figures: string) => ReportFolder,
): Promise<void> {
  const controller = new AbortController();
  const savedBy = new Map<string, string>();

  async function run(job: Job): Promise<void> {
    const onCell = (done: number, of: number): void => listener.cell(job, done, of);
    const { notebook, figures } = await execute(job.file, job.notebook, {
      timeout,
      onCell,
      signal: controller.signal,
    });
    if (job.target === job.file && notebookText(readNotebook(job.file)) !== notebookText(job.notebook)) {
      throw new Error(
        `${printable(job.file)} was edited during the run, so its outputs were not stored. Run it again.`,
      );
    }
    const files = [...figures].map(([name, bytes]) => [path.join(job.figures, name), bytes] as const);
    for (const [file] of files) {
      const other = savedBy.get(file);
      if (other) throw new InputError(printable(`${other} and ${job.file} both save ${file}. Rename one.`));
      savedBy.set(file, job.file);
    }
    const folder = folderOf(job.figures);
    for (const [file, bytes] of files) folder.write(file, bytes, path.basename(job.target));
    const text = notebookText(notebook);
    if (job.target !== job.file) folder.write(job.target, text);
    else if (text !== notebookText(job.notebook)) writeWhole(job.file, text);
    listener.finished(job, files.filter(([file]) => file.endsWith(".png")).length);
  }

  async function drain(waiting: Job[]): Promise<void> {
    for (let job = waiting.shift(); job && !controller.signal.aborted; job = waiting.shift()) {
      await run(job).catch((error) => controller.abort(error));
    }
  }

  const sharing = jobs.filter((job) => !isTimed(job));
  await Promise.all(Array.from({ length: Math.min(2, availableParallelism()) }, () => drain(sharing)));
  await drain(jobs.filter(isTimed));
  controller.signal.throwIfAborted();
}
