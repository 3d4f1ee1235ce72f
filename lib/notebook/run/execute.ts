import * as fs from "node:fs";
import * as path from "node:path";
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
import { causeOf, markedAsPassed, UNCAUGHT, withoutStack } from "./failures";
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
  const kernel = new Kernel(path.dirname(path.resolve(file)));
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
    const filled = cells.map((cell, at) => {
      if (cell.cell_type !== "code" || isSkipped(cell)) return cell;
      const withOutputs = { ...cell, execution_count: ran.indexOf(at) + 1 || null, outputs: outputs.of(at) };
      return mayFail(cell) ? withOutputs : markedAsPassed(withOutputs);
    });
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
