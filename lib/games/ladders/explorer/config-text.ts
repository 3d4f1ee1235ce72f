// Reads and edits a config's text line by line, even a faulty one, and leaves its comments and titles alone.
import Big from "big.js";
import { InputError } from "../../../core/errors";
import { columnsFor } from "../config";
import type { Line } from "../files/lines";
import { linesWithTitles } from "../files/titles";
import { findKind, type Kind } from "../squares/kind";
import { BUILT_IN } from "../squares/kinds";

/** What ends a line in a file. It is captured, so a split gives line n at index 2 × (n - 1). */
const BREAK = /([\n\v\u0085\u2028\u2029])/;

/** Stands in the text for a box that is empty, so that the other numbers keep their places. */
export const BLANK: string = "?";

/** A line of data. Its first field is the percentage. */
export interface Row extends Pick<Line, "number" | "text" | "fields"> {
  /** Unset unless the line has a known kind, and a field for each of that kind's numbers. */
  readonly kind?: Kind;
}

function kindOn({ word, fields }: Line): Kind | undefined {
  const kind = findKind(word, BUILT_IN);
  const isWhole = kind && fields.length === 1 + columnsFor(kind).length;
  return isWhole && fields.every((field) => field === BLANK || /\d/.test(field)) ? kind : undefined;
}

export function rowsOf(text: string): Row[] {
  const rows: Row[] = [];
  try {
    for (const line of linesWithTitles(text, "config", BUILT_IN)) {
      const kind = kindOn(line);
      if (kind || !line.isTitle) rows.push({ ...line, kind });
    }
  } catch (error) {
    // The rows end at a line that cannot be cut into fields. Parsing the config reports it.
    if (!(error instanceof InputError)) throw error;
  }
  return rows;
}

/** A row's percentage as a plain decimal, or nothing if it is not a number. */
export function percentageOf({ kind, fields }: Row): string | undefined {
  return kind && /^\+?(\d+([.,]\d*)?|\.\d+)%?$/.exec(fields[0])?.[1].replace(",", ".");
}

/** The sum of the percentages that are legal by themselves. */
export function totalOf(rows: readonly Row[]): Big {
  return rows
    .map((row) => new Big(percentageOf(row) ?? 0))
    .reduce((total, share) => (share.gt(100) ? total : total.plus(share)), new Big(0));
}

/** How many lines stand above line `number` in a text box, which breaks lines at fewer characters than a file. */
export function linesAbove(text: string, number: number): number {
  return text.split(BREAK, 2 * (number - 1)).filter((part) => part === "\n").length;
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
