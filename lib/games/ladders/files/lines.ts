// Cuts a config or board file into lines of fields, however people typed or exported it.
import { didYouMean, nearest } from "../../../core/check";
import { type InputError, LineError } from "../../../core/errors";
import { decimal, quoted } from "../../../core/format";
import { plainLines } from "../../../core/text";

export interface Line {
  readonly word: string;
  readonly fields: readonly string[];
  readonly number: number;
  /** The line as it was written, without its comment. */
  readonly text: string;
  /** Whether it stands above the data, and looks like a title. */
  readonly isTitle?: boolean;
  fault(message: string): InputError;
}

export const NUMBER: RegExp = /^[+-]?(\d+([.,]\d*)*|[.,]\d+)%?$/;
/** A comma that may be part of one number: `2,5` or `1,000,000`. */
const COMMA_INSIDE = /^[+-]?(\d+,\d+%?|\d{1,3}(,\d{3})+)$/;
const LONGEST_LINE = 10_000;
/** A whole cell after a number, as in `10,"1 500"` or `10;1 500`, which a spreadsheet wrote as one number. */
const SPACED_NUMBER = /\d%?"?(?:[\s,;]+"|;)([1-9]\d{0,2}(\s\d{3})+)(?=[";]|$)/;

/** With plain dashes and quotes in place of a word processor's, and no space before a percent sign. */
function withPlainMarks(text: string): string {
  return text
    .replace(/[\u2010-\u2015\u2212\ufe63\uff0d]/g, "-")
    .replace(/[“”„]/g, '"')
    .replace(/[‘’]/g, "'")
    .replace(/(\d)\s%/g, "$1%");
}

function fieldsOf(text: string): string[] {
  // Nearly every line of a large file is this plain.
  if (/^[\w .+-]+$/.test(text)) return text.split(/ +/);
  const plain = withPlainMarks(text);
  // A spreadsheet quotes a whole line that was pasted into one cell.
  const whole = /^"([^"]*)"[\s,;]*$/.exec(plain);
  if (whole) return fieldsOf(whole[1].trim());
  // If a comma follows the first word, commas separate the fields, and only a quoted number can contain one.
  const isCommaSeparated = /^[\s,;]*[^\s,;]+\s*,/.test(plain);
  const fields: string[] = [];
  for (const [, doubleQuoted, singleQuoted, bare] of plain.matchAll(/"([^"]*)"|'([^']*)'|([^\s;"]+)/g)) {
    const cell = (doubleQuoted ?? singleQuoted ?? bare).trim().replace(/^,+(?=\D)|,$/g, "");
    const isOneNumber = (bare === undefined || !isCommaSeparated) && COMMA_INSIDE.test(cell);
    const parts = isOneNumber ? [cell] : cell.split(/[\s,;]/);
    for (const part of parts) if (part !== "") fields.push(part.replace(/^'(.*)'$/, "$1"));
  }
  return fields;
}

/** Refuses a line of data that would otherwise be read as something that its writer did not mean. */
export function refuseMisreading({ text, fault }: Line): void {
  if (/^;+[^;]+$/.test(text)) {
    throw fault(`${quoted(text)} begins with ";", which separates fields. Begin a comment with #.`);
  }
  const spaced = SPACED_NUMBER.exec(text)?.[1];
  if (spaced)
    throw fault(`${quoted(spaced)} is ambiguous. Write a whole number without separators, as 1000.`);
}

/** A notice about a line, which names its place as an error does. */
export function remarkOn(line: Line, message: string): string {
  return line.fault(message).message;
}

/** The error for a line whose first word is none of `names`. */
export function unknownWord({ word, fields, fault }: Line, names: readonly string[]): InputError {
  const words = [word, ...fields.filter((field) => !NUMBER.test(field))];
  const joined = names.find((name) => name.toLowerCase() === words.join("").toLowerCase());
  if (joined) return fault(`unknown component ${quoted(words.join(" "))}. Did you mean "${joined}"?`);
  const ownKind = nearest(word, names) ? "" : " A kind of your own needs its plug-in.";
  const advice = NUMBER.test(fields[0] ?? "") ? ownKind : " If this is a title, begin it with #.";
  return fault(`unknown component ${quoted(word)}. ${didYouMean(word, names)}${advice}`);
}

/** Every line that is not blank or a comment. */
export function* linesOf(source: string, file: string): Generator<Line> {
  let number = 0;
  for (const written of plainLines(source).split(/[\n\v\u0085\u2028\u2029]/)) {
    const at = ++number;
    const fault = (message: string): InputError => new LineError(file, at, message);
    // Editors leave invisible marks behind, and DOS ends a file with Ctrl-Z.
    const text = written
      .split(/#|\/\//, 1)[0]
      .replaceAll("\x1a", "")
      .replace(/\p{Cf}/gu, "")
      .trim();
    if (text.length > LONGEST_LINE)
      throw fault(`the line is over the limit of ${decimal(LONGEST_LINE)} characters.`);
    const [word, ...fields] = text === "" ? [] : fieldsOf(text);
    if (word !== undefined) yield { word, fields, number, text, fault };
  }
}
