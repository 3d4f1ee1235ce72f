import { printable } from "./format";

/** A fault in what the user gave. The command line prints its message alone, and exits with status 2. */
export class InputError extends Error {
  override readonly name: string = "InputError";
}

/** An input error that names its place, as `course.txt:3: …`. */
export class LineError extends InputError {
  constructor(
    file: string,
    line: number,
    /** The message without its place. */
    readonly reason: string,
  ) {
    super(`${printable(file)}:${line}: ${reason}`);
  }
}

/** Runs `work`, and puts `place` and a colon before the message of any input error from it. */
export function within<Result>(place: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${place}: ${error.message}`) : error;
  }
}

/** The message of anything thrown, including errors from another realm, such as a notebook cell. */
export function messageOf(thrown: unknown): string {
  const hasMessage = typeof thrown === "object" && thrown !== null && "message" in thrown;
  return String(hasMessage ? thrown.message : thrown);
}

/** The first line of that message, to quote inside another. */
export function firstLineOf(thrown: unknown): string {
  return messageOf(thrown).split("\n")[0];
}
