// Notebook files: nbformat 4.
import { z } from "zod";
import { isObject } from "../core/check";
import { InputError, messageOf } from "../core/errors";
import { printable } from "../core/format";

const text = z.union([z.string(), z.array(z.string())]);
const anything = z.record(z.string(), z.unknown());

const outputSchema = z.looseObject({
  output_type: z.string(),
  name: z.string().optional(),
  text: text.optional(),
  data: anything.optional(),
  metadata: anything.optional(),
});

const cellSchema = z.looseObject({
  cell_type: z.enum(["code", "markdown", "raw"]),
  metadata: z.looseObject({ tags: z.array(z.string()).optional() }),
  source: text,
  attachments: z.record(z.string(), anything).optional(),
  execution_count: z.number().nullish(),
  outputs: z.array(outputSchema).optional(),
});

const notebookSchema = z.looseObject({
  nbformat: z.literal(4),
  nbformat_minor: z.number(),
  metadata: z.looseObject({
    turnlab: z.looseObject({ timed: z.boolean().optional(), chapter: z.boolean().optional() }).optional(),
  }),
  cells: z.array(cellSchema),
});

export type Output = z.infer<typeof outputSchema>;
export type NotebookCell = z.infer<typeof cellSchema>;
export type Notebook = z.infer<typeof notebookSchema>;

export function parseNotebook(json: string, file: string): Notebook {
  const refuse = (cause: string): InputError =>
    new InputError(printable(`${file}: this is not a Jupyter notebook of format 4 (${cause}).`));
  let value: unknown;
  try {
    value = JSON.parse(json);
  } catch (error) {
    throw refuse(/^<{7} /m.test(json) ? "it holds a merge conflict" : messageOf(error));
  }
  const { data, error } = notebookSchema.safeParse(value);
  if (data) return data;
  throw refuse(`${error.issues[0].path.join(".") || "the file"}: ${error.issues[0].message}`);
}

/** As Jupyter writes it, keys in order, so that saving there changes little. */
export function notebookText(notebook: Notebook): string {
  const sorted = (_: string, value: unknown): unknown =>
    isObject(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;
  return `${JSON.stringify(notebook, sorted, 1)}\n`;
}

/** nbformat stores text whole or as a list of lines. */
export function joined(lines: unknown): string {
  return Array.isArray(lines) ? lines.join("") : typeof lines === "string" ? lines : "";
}

export function inLines(whole: string): string[] {
  return whole.match(/[^\n]*\n|[^\n]+/g) ?? [];
}

const languageSchema = z.object({
  kernelspec: z.object({ name: z.string().optional(), language: z.string().optional() }).catch({}),
  language_info: z.object({ name: z.string().optional() }).catch({}),
});

/** The language of a notebook that is for another kernel. One that names none is taken as TypeScript. */
export function foreignLanguage({ metadata }: Notebook): string | undefined {
  const { kernelspec, language_info } = languageSchema.parse(metadata);
  const names = [kernelspec.language, language_info.name, kernelspec.name].filter(Boolean);
  return names.some((name) => /^(typescript|tslab)$/i.test(String(name))) ? undefined : names[0];
}

/** Whether a cell is to stay as it is, unrun. The tag is nbclient's. */
export function isSkipped(cell: NotebookCell): boolean {
  return hasTag(cell, "skip-execution");
}

export function isRunnable(cell: NotebookCell): boolean {
  return cell.cell_type === "code" && joined(cell.source).trim() !== "" && !isSkipped(cell);
}

/** Whether a cell's error is what it is there to show. The tag is nbclient's. */
export function mayFail(cell: NotebookCell): boolean {
  return hasTag(cell, "raises-exception");
}

/** Whether a cell tagged `precondition` has shown why the rest of its notebook does not apply. */
export function endsNotebook(cell: NotebookCell, outputs: readonly Output[] = cell.outputs ?? []): boolean {
  return hasTag(cell, "precondition") && outputs.some(({ name }) => name !== "stderr");
}

/** The notebook without the cells that a precondition has ruled out. */
export function partThatApplies(notebook: Notebook): Notebook {
  const end = notebook.cells.findIndex((cell) => endsNotebook(cell));
  return end < 0 ? notebook : { ...notebook, cells: notebook.cells.slice(0, end + 1) };
}

export function hasTag(cell: NotebookCell, tag: string): boolean {
  return cell.metadata.tags?.includes(tag) ?? false;
}
