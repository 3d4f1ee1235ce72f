import * as fs from "node:fs";
import * as path from "node:path";
import { InputError } from "../core/errors";
import { packageVersion } from "../core/files.node";
import { printable } from "../core/format";
import { joined, type Notebook } from "../notebook/ipynb";
import { notebooksIn, readNotebook, stemOf, writeIfChanged } from "../notebook/run/jobs";
import { type Conventions, isChapter, type Study } from "../notebook/run/plan";
import { anchorOf, chapterOf } from "./chapter";
import { type Document, printedBlocks } from "./document";
import { reportHtml } from "./html";
import { reportMarkdown } from "./markdown";
import { linkBetween } from "./prose";
import { type Background, DIAGRAM_NAME, findingsOf, methodOf, referencesOf, summaryOf } from "./sections";

export interface ReportOptions {
  readonly title: string;
  readonly author?: string;
  readonly conventions: Conventions;
  backgroundFor(chapters: readonly Notebook[]): Background | undefined;
  warn(text: string): void;
}

function hasRun({ cells }: Notebook): boolean {
  return cells.every(
    (cell) => cell.cell_type !== "code" || cell.execution_count || !joined(cell.source).trim(),
  );
}

/** The stored notebooks are all that the report is made from, so running a few keeps the other chapters. */
function storedIn(
  folder: string,
  { conventions, warn }: ReportOptions,
): { file: string; notebook: Notebook }[] {
  return notebooksIn(folder).flatMap((file) => {
    try {
      const notebook = readNotebook(file);
      if (!isChapter(file, notebook, conventions)) return [];
      if (hasRun(notebook)) return { file, notebook };
      warn(`Left out of the report: ${printable(file)} has cells that have not been run.`);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      warn(`Left out of the report: ${error.message}`);
    }
    return [];
  });
}

/** Writes report.html and report.md, and gives their paths; with no chapter it writes nothing. */
export function writeReport(study: Study, options: ReportOptions): string[] {
  const stored = storedIn(study.notebooks, options);
  if (stored.length === 0) return [];
  const anchors = new Map(stored.map(({ file }, at) => [path.basename(file), anchorOf(at + 1)]));
  const chapters = stored.map(({ file, notebook }, at) =>
    chapterOf(notebook, stemOf(file), at + 1, { ...study, anchors }),
  );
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
    if (!isSaved) writeIfChanged(file, block.bytes);
  }
  if (background) writeIfChanged(path.join(study.figures, `${DIAGRAM_NAME}.svg`), background.diagram.svg);
  const [html, markdown] = ["report.html", "report.md"].map((name) => path.join(study.report, name));
  writeIfChanged(html, reportHtml(document));
  writeIfChanged(markdown, reportMarkdown(document));
  return [html, markdown];
}
