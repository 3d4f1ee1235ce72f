// Running several notebooks, and storing what each gives.
import { availableParallelism } from "node:os";
import * as path from "node:path";
import { InputError } from "../../core/errors";
import { writeWhole } from "../../core/files.node";
import { printable } from "../../core/format";
import { readNotebook } from "../find";
import { hasTag, type Notebook, notebookText } from "../ipynb";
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
    const outputs = notebook.cells.flatMap((cell) => cell.outputs ?? []);
    listener.finished(job, outputs.filter(({ data }) => data?.["image/png"]).length);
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
