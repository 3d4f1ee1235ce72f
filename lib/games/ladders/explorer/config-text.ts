// Edits one line of a config's text, and leaves the user's comments and titles as they are.
import { linesWithTitles } from "../files/titles";
import { BUILT_IN } from "../squares/kinds";

const BREAK = /([\n\v\u0085\u2028\u2029])/;

/** Where each line of a valid config stands in its text, counted from 1. */
export function lineNumbers(text: string): number[] {
  return [...linesWithTitles(text, "config", BUILT_IN)].flatMap((line) => (line.isTitle ? [] : line.number));
}

export function withLine(text: string, number: number, data: string): string {
  const parts = text.split(BREAK);
  const at = 2 * (number - 1);
  const comment = parts[at].search(/#|\/\//);
  parts[at] = comment < 0 ? data : `${data.padEnd(comment - 1)} ${parts[at].slice(comment)}`;
  return parts.join("");
}

export function withoutLine(text: string, number: number): string {
  const parts = text.split(BREAK);
  parts.splice(2 * (number - 1), 2);
  return parts.join("");
}
