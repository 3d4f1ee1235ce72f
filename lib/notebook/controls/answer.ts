// One call of the user's function, and everything that it shows.
import type { Figure } from "../../charts/figure";
import type { Picture } from "../../charts/picture";
import { messageOf } from "../../core/errors";
import { printable } from "../../core/format";
import { isTabular, type Rows } from "../../core/tidy";
import { type Capture, capturedIn, type Shown } from "../capture";
import { type About, display } from "../display";
import { stopSignal } from "../interrupt";
import { show } from "../show";
import type { Values } from "./controls";

type Showable = Rows | Figure | Picture | string;

/** Anything that `show` takes, or a list of such things; or nothing, from a function that shows things itself. */
export type Result = Showable | readonly Showable[] | void;

export type Answering<Given = Values> = (
  chosen: Given,
  run: { readonly signal: AbortSignal },
) => Result | Promise<Result>;

export interface Answer {
  /** It ends with the error's message, if there was one. */
  readonly shown: readonly Shown[];
  readonly failure?: { readonly error: unknown };
  /** The one that the function was given. */
  readonly signal: AbortSignal;
}

/** A row holds only plain values, whereas a chart or a picture holds its list of rows. */
function isWhole(item: unknown): boolean {
  return (
    typeof item === "string" || Array.isArray(item) || isTabular(item) || Array.isArray(Object(item).rows)
  );
}

function partsOf(result: Result): readonly Showable[] {
  if (result === undefined) return [];
  return Array.isArray(result) && result.some(isWhole) ? result : [result as Showable];
}

function showError(error: unknown): void {
  const { name = "Error" } = Object(error);
  const text = `${name === "InputError" ? "" : `${name}: `}${messageOf(error)}`;
  const metadata = { turnlab: { kind: "error" } satisfies About };
  display({ "text/plain": text.split("\n").map(printable).join("\n") }, metadata);
}

/** The function's signal aborts when `stop` does, or when the kernel is interrupted. */
export async function answerFor(
  answering: Answering,
  values: Values,
  options: Omit<Capture, "shown">,
  stop?: AbortSignal,
): Promise<Answer> {
  // Node undoes a SIGINT listener that is added while a cell's own code is on the stack.
  await Promise.resolve();
  const { signal, close } = stopSignal(stop);
  const shown: Shown[] = [];
  let failure: Answer["failure"];
  await capturedIn({ ...options, shown }, async () => {
    try {
      const result = await answering({ ...values }, { signal });
      signal.throwIfAborted();
      for (const part of partsOf(result)) await show(part);
    } catch (error) {
      failure = { error };
      showError(error);
    }
  }).finally(close);
  return { shown, failure, signal };
}

export function aboutOf({ metadata }: Shown): Partial<About> {
  return (metadata as { turnlab?: About }).turnlab ?? {};
}
