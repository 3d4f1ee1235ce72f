// Reads the fields of a line as numbers, and refuses whatever could be read in two ways.
import Big from "big.js";
import { listed, plural, quoted } from "../../../core/format";
import { percentageFault, wholeNumberFault } from "../config-check";
import type { Line } from "./lines";

/** `1,000` or `1.000`: a thousand in one country, and one in the next. */
export const GROUPED: RegExp = /^[+-]?[1-9]\d{0,2}([.,]\d{3})+$/;

/** The likeliest reason why a line has too many or too few fields, as a sentence, if there is one. */
function countHint({ text, fields }: Line, expected: number): string | undefined {
  const grouped = /(?<![\d.,])\d{1,3},000\b/.exec(text)?.[0] ?? fields.find((field) => GROUPED.test(field));
  if (grouped) return `${quoted(grouped)} is ambiguous: write numbers without separators.`;
  if (/\d,\d/.test(text) && fields.length < expected)
    return "A comma between digits is read as a decimal comma here.";
  return fields.some((field) => /\d/.test(field)) ? undefined : "If this is a title, begin it with #.";
}

/** Refuses a line unless it has one field for each of `names`. `sample` ends the message. */
export function expectFields(line: Line, names: readonly string[], sample?: string): void {
  if (line.fields.length === names.length) return;
  const expected = `${plural(names.length, "number")} (${listed(names)})`;
  const problem = `${line.word} takes ${expected}, but ${quoted(line.text)} has ${line.fields.length}.`;
  throw line.fault([problem, countHint(line, names.length), sample].filter(Boolean).join(" "));
}

export function readWhole(line: Line, at: number, name: string, [least, most]: readonly number[]): number {
  const text = line.fields[at];
  // A field of `000` is the end of a number such as `1,000` that was cut at its comma.
  if (GROUPED.test(text) || (text === "000" && at > 0)) {
    const found = quoted(text === "000" ? line.text : text);
    throw line.fault(
      `${found} is ambiguous as the ${name}. Write a whole number without separators, as 1000.`,
    );
  }
  const value = /^[+-]?\d+(\.0*)?$/.test(text) ? Number(text) + 0 : NaN;
  if (value >= least && value <= most) return value;
  throw line.fault(wholeNumberFault(name, [least, most], text));
}

export function readPercentage(line: Line, at: number): number {
  const text = line.fields[at];
  const digits = /^\+?(\d+([.,]\d*)?|\.\d+)%?$/.exec(text)?.[1].replace(",", ".");
  if (digits === undefined || new Big(digits).gt(100)) {
    throw line.fault(percentageFault(text));
  }
  if (!new Big(digits).eq(Number(digits))) {
    throw line.fault(`the percentage ${quoted(text)} is over the limit of 15 significant digits.`);
  }
  return Number(digits);
}
