// tslab prints every error with its whole stack, though for bad input that is only the insides of turnlab.
import type { Converter, Diagnostic } from "tslab/dist/converter";
import { messageOf } from "../../../core/errors";
import { quoted } from "../../../core/format";
import { STOPPED } from "../../interrupt";

/** What to print for an error: one line if it is bad input, and otherwise the error itself. */
export function described(error: unknown): unknown {
  const { name, message } = Object(error);
  if (process.env.TURNLAB_DEBUG) return error;
  if (message === STOPPED) return STOPPED;
  // With no stack, it would look like any printed text.
  if (typeof error !== "object") return `Uncaught ${quoted(error)}`;
  return name === "InputError" ? `InputError: ${messageOf(error)}` : error;
}

/** In place of tslab's own listeners. An error that no cell awaits must not end the kernel. */
export function printStrayErrors(): void {
  const headings = {
    uncaughtException: "UncaughtException:",
    unhandledRejection: "UnhandledPromiseRejection:",
  };
  for (const [event, heading] of Object.entries(headings)) {
    process.removeAllListeners(event);
    process.on(event, (error: unknown) => {
      // A cell that was stopped has said so already.
      if (described(error) !== STOPPED) console.error(heading, described(error));
    });
  }
}

export const AWAIT_HINT: string = "That is a promise. Is an await missing before the call that made it?";

/** The compiler's errors for a forgotten `await` speak of a `Promise<…>`, and never of `await`. */
export function hintAtAwait(converter: Converter): Converter {
  return {
    ...converter,
    convert(earlier, source) {
      const result = converter.convert(earlier, source);
      const isOfPromise = ({ messageText }: Diagnostic): boolean => /['( ]Promise</.test(messageText);
      const first = result.diagnostics.find(isOfPromise);
      if (!first) return result;
      return { ...result, diagnostics: [...result.diagnostics, { ...first, messageText: AWAIT_HINT }] };
    },
  };
}
