import * as fs from "node:fs";
import * as path from "node:path";
import { InputError } from "../core/errors";
import { sameFile } from "../core/files.node";
import { packageVersion } from "../core/package.node";
import { printable } from "../core/format";
import { isRunnable, mayFail, type Notebook, partThatApplies } from "../notebook/ipynb";
import { hasFailed } from "../notebook/run/failures";
import { REPORT_FILES, type ReportFolder, withChecksum } from "../notebook/run/folder";
import { notebooksIn, readNotebook, stemOf } from "../notebook/find";
import { type Conventions, isChapter, type Study, whyForeign } from "../notebook/run/plan";
import { anchorOf, chapterOf } from "./chapter";
import { type Document, printedBlocks } from "./document";
import { reportHtml } from "./html";
import { reportMarkdown } from "./markdown";
import { linkBetween } from "./places";
import { type Background, DIAGRAM_NAME, findingsOf, methodOf, referencesOf, summaryOf } from "./sections";

export interface ReportOptions {
  readonly title: string;
  readonly author?: string;
  readonly conventions: Conventions;
  /** The notebooks that this run has stored. */
  readonly justRun?: readonly string[];
  backgroundFor(chapters: readonly Notebook[]): Background | undefined;
  warn(text: string): void;
}

function whyLeftOut(file: string, notebook: Notebook, isJustRun: boolean): string | undefined {
  // Whatever it printed, every cell of it passed.
  if (isJustRun) return undefined;
  const cells = notebook.cells.filter(isRunnable);
  const foreign = whyForeign(file, notebook);
  if (foreign) return foreign;
  if (cells.some((cell) => hasFailed(cell) && !mayFail(cell)))
    return `${printable(file)} has a cell that failed. If it is meant to, tag it raises-exception.`;
  if (cells.some((cell) => !cell.execution_count))
    return `${printable(file)} has cells that have not been run.`;
  return undefined;
}

/** The stored notebooks are all that the report is made from, so running a few keeps the other chapters. */
function storedIn(
  folder: string,
  { conventions, justRun = [], warn }: ReportOptions,
): { file: string; notebook: Notebook }[] {
  return notebooksIn(folder, justRun).flatMap((file) => {
    try {
      const notebook = partThatApplies(readNotebook(file));
      if (!isChapter(file, notebook, conventions)) return [];
      const why = whyLeftOut(
        file,
        notebook,
        justRun.some((each) => sameFile(each, file)),
      );
      if (!why) return { file, notebook };
      warn(`Left out of the report: ${why}`);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      warn(`Left out of the report: ${error.message}`);
    }
    return [];
  });
}

/** Writes report.html and report.md, and gives their paths; with no chapter it writes nothing. */
export function writeReport(study: Study, folder: ReportFolder, options: ReportOptions): string[] {
  const stored = storedIn(study.notebooks, options);
  if (stored.length === 0) return [];
  const anchors = new Map(stored.map(({ file }, at) => [path.basename(file), anchorOf(at + 1)]));
  const chapters = stored.map(({ file, notebook }, at) => {
    const onLeftOut = (why: string): void =>
      options.warn(`Left out of the report, from ${printable(file)}: ${why}`);
    return chapterOf(notebook, stemOf(file), at + 1, { ...study, anchors, onLeftOut });
  });
  const version = packageVersion();
  const background = options.backgroundFor(stored.map(({ notebook }) => notebook));
  const toFigures = linkBetween(study.report, study.figures);
  const document: Document = {
    title: options.title,
    author: options.author,
    summary: summaryOf(chapters, version),
    findings: findingsOf(chapters),
    sections: [...chapters, methodOf(chapters, background), referencesOf(chapters, background)],
    figures: toFigures && `${toFigures}/`,
  };
  for (const block of document.sections.flatMap(({ blocks }) => printedBlocks(blocks))) {
    if (block.kind !== "figure") continue;
    const file = path.join(study.figures, block.file);
    // A saved figure stays as it is, since its SVG and CSV lie beside it.
    const isSaved =
      fs.existsSync(file) && fs.existsSync(file.replace(/\.png$/, ".csv")) && file.endsWith(".png");
    if (!isSaved) folder.write(file, block.bytes);
  }
  if (background) folder.write(path.join(study.figures, `${DIAGRAM_NAME}.svg`), background.diagram.svg);
  const [html, markdown] = REPORT_FILES.map((name) => path.join(study.report, name));
  folder.write(html, reportHtml(document, options.warn));
  folder.write(markdown, withChecksum(reportMarkdown(document)));
  return [html, markdown];
}
