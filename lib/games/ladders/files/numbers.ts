// Reads the fields of a line as numbers, and refuses whatever could be read in two ways.
import Big from "big.js";
import { listed, plural, quoted } from "../../../core/format";
import { percentageFault, wholeNumberFault } from "../config-check";
import type { Line } from "./lines";

/** `1,000` or `1.000`: a thousand in one country, and one in the next. */
export const GROUPED: RegExp = /^[+-]?[1-9]\d{0,2}([.,]\d{3})+$/;

/** Refuses a line that has not one field for each of `names`. `sample` ends the message. */
export function expectFields(line: Line, names: readonly string[], sample?: string): void {
  if (line.fields.length === names.length) return;
  const grouped =
    /(?<![\d.,])\d{1,3},000\b/.exec(line.text)?.[0] ?? line.fields.find((field) => GROUPED.test(field));
  const hint = grouped
    ? ` ${quoted(grouped)} is ambiguous: write numbers without separators.`
    : /\d,\d/.test(line.text) && line.fields.length < names.length
      ? " A comma between digits is read as a decimal comma here."
      : line.fields.some((field) => /\d/.test(field))
        ? ""
        : " If this is a title, begin it with #.";
  const expected = `${plural(names.length, "number")} (${listed(names)})`;
  throw line.fault(
    `${line.word} takes ${expected}, but ${quoted(line.text)} has ${line.fields.length}.${hint}${sample ? ` ${sample}` : ""}`,
  );
}

export function readWhole(line: Line, at: number, name: string, [least, most]: readonly number[]): number {
  const text = line.fields[at];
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
