// Commands that are printed for the user to copy.
import { printable, shellWord } from "../core/format";

/** An indented `turnlab` command, safe to paste into a shell. */
export function commandLine(...words: string[]): string {
  return `  turnlab ${printable(words.map(shellWord).join(" "))}`;
}
