// Why a gladiator stops, in words for its author.
import { LINE_LENGTH, MEGABYTES } from "./limits";

/** It never reaches a caller of the library: its message becomes the gladiator's `fault`. */
export class Fault extends Error {
  constructor(reason: string, line?: number) {
    const short = reason.length > LINE_LENGTH ? `${reason.slice(0, LINE_LENGTH - 3)}...` : reason;
    super(line ? `line ${line}: ${short}` : short);
  }
}

/** The script's name in QuickJS's stack traces. */
export const SCRIPT_FILE: string = "gladiator.js";

export const OUT_OF_MEMORY: string = `ran out of memory (the limit is ${MEGABYTES} MB)`;
export const TOO_DEEP: string = "recursed too deeply (stack overflow)";

const MISSING_HOST_FEATURE =
  /^ReferenceError: '(require|process|fetch|Buffer|__dirname|global|window|set(Timeout|Interval))'/;

/** The innermost line of the script in a stack trace. */
export function lineIn(stack: string): number | undefined {
  const line = /gladiator\.js:(\d{1,7})\b/.exec(stack)?.[1];
  return line === undefined ? undefined : Number(line);
}

/** The fault for what a script threw. `stack` is empty unless that was an Error. */
export function faultFor(thrown: string, stack: string): Fault {
  const line = lineIn(stack);
  if (thrown === "InternalError: out of memory") return new Fault(OUT_OF_MEMORY, line);
  if (/^(Internal|Syntax)Error: stack overflow$/.test(thrown)) return new Fault(TOO_DEEP, line);
  if (thrown === "SyntaxError: unexpected character") {
    return new Fault(`${thrown} (a word processor's curly quote or dash?)`, line);
  }
  if (MISSING_HOST_FEATURE.test(thrown))
    return new Fault(`${thrown}: a gladiator has no imports, Node or timers`, line);
  return new Fault(stack === "" ? `threw ${thrown}` : thrown, line);
}
