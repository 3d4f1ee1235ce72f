// Reading what a failed cell printed. tslab sends no error message of its own.
import { createHash } from "node:crypto";
import { stripVTControlCharacters } from "node:util";
import { InputError } from "../../core/errors";
import { joined, type NotebookCell } from "../ipynb";

/** How tslab reports an error that no cell was waiting for. The cell itself would pass. */
export const UNCAUGHT = /^(UncaughtException|UnhandledPromiseRejection): /;
/** Node puts the line of compiled code that threw, and a caret under it, before the message. */
const EXCERPT = /^.*:\d+\n.*\n\s*\^*\n\n/;

/** A line of a stack, a compiler's error, or the one line that stands for bad input or a Stop. */
const FAILURE =
  /^( +at .*:\d+:\d+|(\S+ )?\d+:\d+ - |InputError: |Uncaught |(\w*Error: )?(Interrupted|The run was interrupted)\b)/m;

export function withoutStack(text: string): string {
  return stripVTControlCharacters(text)
    .replace(EXCERPT, "")
    .replace(/^ +at .*?( \{)?$\n?/gm, (_, brace) => (brace ? "{\n" : ""));
}

/** The fingerprint of a cell's last output, if that reads like a failure. */
function apparentFailure({ outputs = [] }: NotebookCell): string | undefined {
  const last = outputs.at(-1);
  const text = last?.name === "stderr" ? stripVTControlCharacters(joined(last.text)) : "";
  return FAILURE.test(text) ? createHash("sha256").update(text).digest("hex").slice(0, 16) : undefined;
}

/** A cell that passed may have printed an error that it caught. It is marked, for as long as it shows that text. */
export function markedAsPassed(cell: NotebookCell): NotebookCell {
  const turnlabPassed = apparentFailure(cell);
  return turnlabPassed ? { ...cell, metadata: { ...cell.metadata, turnlabPassed } } : cell;
}

/** Whether a stored cell shows that it failed. */
export function hasFailed(cell: NotebookCell): boolean {
  if (cell.outputs?.some(({ output_type }) => output_type === "error")) return true;
  const failure = apparentFailure(cell);
  return failure !== undefined && failure !== cell.metadata.turnlabPassed;
}

/** The error behind what a cell printed last: a stack, or the compiler's errors. */
export function causeOf(printed: readonly string[]): Error {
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
