// Commands that are printed for the user to copy.
import { printable } from "../core/format";
import { shellWord } from "../core/shell";

/** An indented `turnlab` command, safe to paste into a shell. */
export function commandLine(...words: string[]): string {
  return `  turnlab ${printable(words.map(shellWord).join(" "))}`;
}
