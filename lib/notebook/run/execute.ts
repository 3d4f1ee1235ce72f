import * as fs from "node:fs";
import * as path from "node:path";
import { stripVTControlCharacters } from "node:util";
import { InputError, messageOf } from "../../core/errors";
import { MEGABYTE } from "../../core/files.node";
import { printable } from "../../core/format";
import {
  endsNotebook,
  isRunnable,
  isSkipped,
  joined,
  mayFail,
  type Notebook,
  type NotebookCell,
} from "../ipynb";
import { Kernel } from "../kernel/kernel";
import { Outputs } from "./outputs";

export interface Executed {
  readonly notebook: Notebook;
  /** What its cells saved, by file name. Nothing is written until the whole notebook has run. */
  readonly figures: ReadonlyMap<string, Buffer>;
}

export interface ExecuteOptions {
  /** For each cell, in seconds. */
  readonly timeout: number;
  readonly signal?: AbortSignal;
  onCell?(done: number, of: number): void;
}

const MOST_OUTPUT = 32 * MEGABYTE;
/** How tslab reports an error that no cell was waiting for. The cell itself would pass. */
const UNCAUGHT = /^(UncaughtException|UnhandledPromiseRejection): /;
/** Node puts the line of compiled code that threw, and a caret under it, before the message. */
const EXCERPT = /^.*:\d+\n.*\n\s*\^*\n\n/;

/** A line of a stack, a compiler's error, or the one line that stands for bad input or a Stop. */
const FAILURE =
  /^( +at .*:\d+:\d+|(\S+ )?\d+:\d+ - |InputError: |(\w*Error: )?(Interrupted|The run was interrupted)\b)/m;

function withoutStack(text: string): string {
  return stripVTControlCharacters(text)
    .replace(EXCERPT, "")
    .replace(/^ +at .*?( \{)?$\n?/gm, (_, brace) => (brace ? "{\n" : ""));
}

/** Whether a stored cell shows that it failed. tslab marks no error: it prints a stack, or the compiler's errors. */
export function hasFailed({ outputs = [] }: NotebookCell): boolean {
  const last = outputs.at(-1);
  if (outputs.some(({ output_type }) => output_type === "error")) return true;
  return last?.name === "stderr" && FAILURE.test(stripVTControlCharacters(joined(last.text)));
}

/** tslab sends no error message, only what it printed last: a stack, or the compiler's errors. */
function causeOf(printed: readonly string[]): Error {
  const typeErrors = printed.filter((text) => /^(\S+ )?\d+:\d+ - /.test(text));
  if (typeErrors.length > 0 && typeErrors.length === printed.length) {
    return new Error(`it does not type-check.\n${typeErrors.slice(0, 10).join("").trimEnd()}`);
  }
  const last = stripVTControlCharacters(printed.at(-1) ?? "it failed.")
    .replace(UNCAUGHT, "")
    .replace(EXCERPT, "");
  const message = (process.env.TURNLAB_DEBUG ? last : last.split(/\n\s+at /)[0]).trim().slice(0, 4000);
  const inputError = /^InputError: ([^]*)/.exec(message);
  return inputError ? new InputError(inputError[1]) : new Error(message);
}

async function runCell(
  kernel: Kernel,
  cell: NotebookCell,
  at: number,
  outputs: Outputs,
  timeout: number,
): Promise<void> {
  const printed: string[] = [];
  let size = 0;
  const passed = await kernel.execute(joined(cell.source), timeout, (type, content) => {
    if (type !== "update_display_data") size += JSON.stringify(content).length;
    if (size > MOST_OUTPUT) return kernel.fail(new Error(`it shows more than ${MOST_OUTPUT / MEGABYTE} MB.`));
    if (content.name !== "stderr") return outputs.add(at, type, content);
    // An expected error is stored without its stack, whose paths are this machine's.
    const text = mayFail(cell) ? withoutStack(String(content.text)) : content.text;
    outputs.add(at, type, { ...content, text });
    if (mayFail(cell)) return;
    printed.push(String(content.text));
    if (UNCAUGHT.test(String(content.text))) kernel.fail(causeOf(printed));
  });
  if (!passed && !mayFail(cell)) throw causeOf(printed);
}

/** Counts every cell from 1, prose too, and quotes the first line, by which a reader can find it. */
function placeOf(file: string, cell: NotebookCell | undefined, at: number): string {
  if (!cell) return printable(file);
  const [line] = joined(cell.source).trim().split("\n");
  return printable(`${file}, cell ${at + 1} (${line.length > 50 ? `${line.slice(0, 47)}...` : line})`);
}

/** Runs every cell in a fresh kernel, in the folder of `file`. It writes nothing. */
export async function execute(file: string, notebook: Notebook, options: ExecuteOptions): Promise<Executed> {
  const { cells } = notebook;
  const runnable = [...cells.keys()].filter((at) => isRunnable(cells[at]));
  const kernel = await Kernel.start(path.dirname(path.resolve(file)));
  const stop = (): void => kernel.fail(new Error("stopped."));
  options.signal?.addEventListener("abort", stop);
  if (options.signal?.aborted) stop();
  let current = -1;
  try {
    options.onCell?.(0, runnable.length);
    const { language_info } = await kernel.ready();
    const outputs = new Outputs();
    for (const [done, at] of runnable.entries()) {
      current = at;
      await runCell(kernel, cells[at], at, outputs, options.timeout);
      options.onCell?.(done + 1, runnable.length);
      if (endsNotebook(cells[at], outputs.of(at))) break;
    }
    const ran = runnable.filter((at) => at <= current);
    const filled = cells.map((cell, at) =>
      cell.cell_type === "code" && !isSkipped(cell)
        ? { ...cell, execution_count: ran.indexOf(at) + 1 || null, outputs: outputs.of(at) }
        : cell,
    );
    const saved = fs.readdirSync(kernel.figures, { withFileTypes: true }).filter((entry) => entry.isFile());
    return {
      notebook: { ...notebook, metadata: { ...notebook.metadata, language_info }, cells: filled },
      figures: new Map(saved.map(({ name }) => [name, fs.readFileSync(path.join(kernel.figures, name))])),
    };
  } catch (error) {
    const message = `${placeOf(file, cells[current], current)}: ${messageOf(error)}`;
    throw error instanceof InputError ? new InputError(message) : new Error(message);
  } finally {
    options.signal?.removeEventListener("abort", stop);
    kernel.close();
  }
}
