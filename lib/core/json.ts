// JSON as people write it. `JSON.parse` names no line, and keeps only the last of a repeated key, silently.
import { printParseErrorCode, visit } from "jsonc-parser";
import { numeric, plainMinus } from "./check";
import { InputError, LineError } from "./errors";
import { quoted } from "./format";

const MOST_DEPTH = 20;
const A_VALUE = 'a value, such as 12, "text" or [1, 2]';
const A_NAME = "a name in double quotes";
const BAD_TEXT = "some text has a stray backslash or a control character. Write a backslash as \\\\.";
/** What to say about an error inside a string or a comment. Any other error is an unexpected word. */
const MESSAGES: Readonly<Record<string, string>> = {
  UnexpectedEndOfString: 'some text has no closing " on its line.',
  UnexpectedEndOfComment: "a comment has no closing */.",
  InvalidUnicode: BAD_TEXT,
  InvalidEscapeCharacter: BAD_TEXT,
  InvalidCharacter: BAD_TEXT,
};

/**
 * Blanks line comments and unusual spaces, and makes a word processor's dashes minus signs, since jsonc-parser
 * refuses `#` and those characters. Strings and block comments are skipped, and no offset changes.
 */
function normalized(text: string): string {
  // With escapes masked, a string simply ends at the next quote.
  const masked = text.replace(/\\[\\"]/g, "__");
  return masked.replace(
    /"[^"\n]*"?|\/\*[^]*?(?:\*\/|$)|((?:#|\/\/).*|[^\S \n])|[\x80-\uffff]/g,
    ({ length }, blank: string | undefined, at: number) =>
      blank ? " ".repeat(length) : plainMinus(text.slice(at, at + length)),
  );
}

/** An object or a list whose closing bracket is still to come. `key` is the name whose value is next. */
type Open = unknown[] | { readonly fields: Map<string, unknown>; key: string };

/** Parses JSON in which comments and trailing commas are allowed. An error names its line. */
export function parseJson(text: string, file: string): unknown {
  const json = normalized(text);
  const open: Open[] = [];
  let result: unknown;
  /** What may come next, for an error message. */
  let expected = A_VALUE;

  const error = (offset: number, message: string): InputError =>
    new LineError(file, text.slice(0, offset).split("\n").length, message);
  const wordAt = (offset: number): string => /^[^\s,:[\]{}"/#]*/.exec(text.slice(offset))![0];

  function unexpected(offset: number): InputError {
    const found = wordAt(offset) || text[offset];
    if (found === undefined && open.length === 0) return new InputError(`${file}: the file is empty.`);
    if (found === undefined) return error(offset, `expected ${expected}, but the file ends.`);
    const hint = /^['‘’“”„]/.test(found) ? ' JSON needs straight double quotes (").' : "";
    return error(offset, `expected ${expected}, not ${found === '"' ? "more text" : quoted(found)}.${hint}`);
  }

  function add(value: unknown): void {
    const parent = open.at(-1);
    if (!parent) result = value;
    else if (Array.isArray(parent)) parent.push(value);
    else parent.fields.set(parent.key, value);
    expected = parent ? `a comma or ${Array.isArray(parent) ? "]" : "}"}` : "the end of the file";
  }

  function expectItem(): void {
    expected = Array.isArray(open.at(-1)) ? A_VALUE : A_NAME;
  }

  function checkDepth(offset: number): void {
    if (open.length > MOST_DEPTH) throw error(offset, "brackets are nested too deeply.");
  }

  function begin(container: Open, offset: number): void {
    checkDepth(offset);
    open.push(container);
    expectItem();
  }

  function end(offset: number): void {
    // The parser closes what is open at the end of the file before it reports that.
    if (offset === text.length) throw unexpected(offset);
    const container = open.pop()!;
    add(Array.isArray(container) ? container : Object.fromEntries(container.fields));
  }

  function checkNumber(offset: number, length: number): void {
    const word = wordAt(offset);
    // The parser would read `007` as three numbers, and ask for commas between them.
    if (word.length > length) throw unexpected(offset);
    if (typeof numeric(word) === "number") return;
    const whole = plainMinus(word).slice(0, -".000".length);
    throw error(offset, `${quoted(word)} could be ${whole} or ${whole}000. Write one of those.`);
  }

  visit(
    json,
    {
      onArrayBegin: (offset) => begin([], offset),
      onObjectBegin: (offset) => begin({ fields: new Map(), key: "" }, offset),
      onArrayEnd: end,
      onObjectEnd: end,
      onObjectProperty(key, offset) {
        const object = open.at(-1) as Exclude<Open, unknown[]>;
        if (object.fields.has(key)) throw error(offset, `${quoted(key)} is given twice. Keep one.`);
        object.key = key;
        expected = `a colon after ${quoted(key)}`;
      },
      onSeparator: (separator) => {
        if (separator === ",") expectItem();
        else expected = A_VALUE;
      },
      onLiteralValue(value: unknown, offset, length) {
        checkDepth(offset);
        if (typeof value === "number") checkNumber(offset, length);
        add(json.slice(offset, offset + length) === "-0" ? 0 : value);
      },
      onError(code, offset, length) {
        const name = printParseErrorCode(code);
        // A tab is the one control character that people type in text.
        if (name === "InvalidCharacter" && !/[^\t -\uffff]/.test(text.slice(offset, offset + length))) return;
        throw name in MESSAGES ? error(offset, MESSAGES[name]) : unexpected(offset);
      },
    },
    { allowTrailingComma: true },
  );
  return result;
}
