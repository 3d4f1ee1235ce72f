import { unescape } from "node:querystring";
import { tableOf } from "../notebook/table";
import { hasTag, joined, type Notebook, type NotebookCell } from "../notebook/ipynb";
import { escapeMarkdown } from "../notebook/markdown";
import { isParameterCell, type Parameter, parametersOf } from "../notebook/parameters";
import type { Block, Section } from "./document";
import { replaceTargets, type Retarget } from "./links";
import { cellBlocks } from "./outputs";
import { bulletsOf, passagesOf } from "./passages";
import { type Places, retargetFor } from "./places";

export interface Chapter extends Section {
  readonly parameters: readonly Parameter[];
  /** The Markdown of its cells tagged `method`, which goes in the report's section on method. */
  readonly method: string;
  /** The items under the notebook's own heading "References", which join the report's. */
  readonly references: readonly string[];
}

export const anchorOf = (number: number): string => `chapter-${number}`;

function isMethodCell(cell: NotebookCell): boolean {
  return cell.cell_type === "markdown" && hasTag(cell, "method");
}

/** Without headings, since the report heads it with a link to the chapter. */
function methodIn(notebook: Notebook, places: Places): string {
  const passages = notebook.cells.filter(isMethodCell).flatMap((cell) => passagesOf(cell, places));
  return passages.flatMap(({ markdown, level }) => (level ? [] : markdown.trim())).join("\n\n");
}

function parameterTable(parameters: readonly Parameter[]): Block {
  const isExplained = parameters.some(({ comment }) => comment);
  const rows = parameters.map(({ name, source, comment, isSet }) => ({
    parameter: name,
    value: source.replace(/\s*\n\s*/g, " ") + (isSet ? " (set for this run)" : ""),
    ...(isExplained && { meaning: comment }),
  }));
  const table = tableOf(rows, { limit: rows.length });
  const html = table["text/html"].replace('<table class="', '<table class="parameters ');
  return { kind: "table", title: "The parameters of this chapter", html, markdown: table["text/markdown"] };
}

/** Consecutive cells that show nothing share one folded block of code. */
function addCode(blocks: Block[], text: string): void {
  const last = blocks.at(-1);
  if (last?.kind === "code") blocks[blocks.length - 1] = { kind: "code", text: `${last.text}\n\n${text}` };
  else if (text) blocks.push({ kind: "code", text });
}

/** Jupyter's anchor for a heading is its words, with hyphens for spaces. The report numbers its own. */
function withHeadingLinks(blocks: readonly Block[], title: { id: string; markdown: string }): Block[] {
  const headings = [title, ...blocks.filter((block) => block.kind === "heading")];
  const lettersOf = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
  const anchorFor: Retarget = ({ target }) => {
    const wanted = target.startsWith("#") && lettersOf(unescape(target));
    const heading = wanted && headings.find(({ markdown }) => lettersOf(markdown) === wanted);
    return heading ? `#${heading.id}` : undefined;
  };
  return blocks.map((block) =>
    block.kind === "prose" ? { ...block, markdown: replaceTargets(block.markdown, anchorFor) } : block,
  );
}

const REFERENCES = /^references$/i;

/** Takes out a heading "References" and its bullets. A numbered list stays, since the prose may cite its numbers. */
function takeReferences(blocks: Block[]): string[] {
  const at = blocks.findIndex((block) => block.kind === "heading" && REFERENCES.test(block.markdown));
  const items: string[] = [];
  for (let next = blocks[at + 1]; at >= 0 && next?.kind === "prose"; next = blocks[at + 1]) {
    const bullets = bulletsOf(next);
    if (!bullets) break;
    items.push(...bullets);
    blocks.splice(at + 1, 1);
  }
  if (items.length > 0) blocks.splice(at, 1);
  return items;
}

/** A notebook as chapter `number`. Its first top-level heading is the chapter's title. */
export function chapterOf(notebook: Notebook, stem: string, number: number, places: Places): Chapter {
  const id = anchorOf(number);
  const parameters = parametersOf(notebook);
  const lastParameters = notebook.cells.findLast(isParameterCell);
  const blocks: Block[] = [];
  let [title, headings, pictures] = ["", 0, 0];
  for (const cell of notebook.cells.filter((each) => !isMethodCell(each))) {
    for (const { markdown, level } of cell.cell_type === "markdown" ? passagesOf(cell, places) : []) {
      if (level === 1 && !title && !REFERENCES.test(markdown)) title = markdown.replace(/^\d+[.:)] +/, "");
      else if (level)
        blocks.push({ kind: "heading", level: Math.max(2, level), markdown, id: `${id}-${++headings}` });
      else blocks.push({ kind: "prose", markdown });
    }
    if (cell.cell_type !== "code") continue;
    addCode(blocks, joined(cell.source).trim());
    if (cell === lastParameters && parameters.length > 0) blocks.push(parameterTable(parameters));
    const around = {
      spareName: () => `${stem}-figure-${++pictures}`,
      retarget: retargetFor(cell, places),
      onLeftOut: places.onLeftOut,
    };
    blocks.push(...cellBlocks(cell.outputs ?? [], around));
  }
  const references = takeReferences(blocks);
  return {
    id,
    title: `${number}\\. ${title || escapeMarkdown(stem)}`,
    blocks: withHeadingLinks(blocks, { id, markdown: title }),
    parameters,
    method: methodIn(notebook, places),
    references,
  };
}
