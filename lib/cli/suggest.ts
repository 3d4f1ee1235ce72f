// Commands that are printed for the user to copy.
import { flagOf, printable, shellWord } from "../core/format";

/** Options as they would be typed, leaving out those that were not given. */
export function asFlags(options: Readonly<Record<string, unknown>>): string[] {
  return Object.entries(options).flatMap(([name, given]) => {
    const flag = flagOf(name);
    if (given === false) return [flag.replace("--", "--no-")];
    return [given ?? []].flat().flatMap((value) => (value === true ? [flag] : [flag, String(value)]));
  });
}

/** An indented `turnlab` command, safe to paste into a shell. */
export function commandLine(...words: string[]): string {
  return `  turnlab ${printable(words.map(shellWord).join(" "))}`;
}
