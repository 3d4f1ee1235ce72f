import { InputError } from "../../core/errors";
import { printable } from "../../core/format";

/** A fault in one line of a config or a board. */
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
