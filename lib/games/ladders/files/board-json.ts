// Turns a board in JSON into the lines that a board file would have.
import { errorAt, InputError } from "../../../core/errors";
import { printable, quoted } from "../../../core/format";
import { parseJson } from "../../../core/json";
import type { OnNotice } from "../../../core/notice";
import { plainLines } from "../../../core/text";
import { BOARD_SETTINGS } from "../squares/kinds";
import { type Line, remarkOn } from "./lines";
import { endsIn, jumpsNamed } from "./pairs";
import { settingNamed } from "./setting-lines";
import { hasFinishLine } from "./titles";

const SAMPLE = 'A board that works is {"finish": 30, "ladders": [[3, 11]], "snakes": [[19, 5]]}';

/** A title may begin with a brace too, but then a plain `finish` line follows. */
export function isJson(text: string): boolean {
  const opening = plainLines(text).replace(/^[ \t]*(#|\/\/).*/gm, "");
  return /^\s*(\{|\/\*)/.test(opening) && !hasFinishLine(opening);
}

function isObject(value: unknown): value is object {
  return typeof value === "object" && value !== null;
}

function isScalar(value: unknown): boolean {
  return !isObject(value) && value !== null;
}

/** `[3, 11]`, or `{ "from": 3, "to": 11 }`. */
function pairOf(item: unknown): unknown {
  if (!isObject(item) || Array.isArray(item)) return item;
  const ends = endsIn(Object.keys(item));
  return ends && [Object.values(item)[ends.from], Object.values(item)[ends.to]];
}

function jumpLines(at: Line, kind: string, jumps: unknown): Line[] {
  const pairs = Array.isArray(jumps) ? jumps.map(pairOf) : isObject(jumps) ? Object.entries(jumps) : [jumps];
  return pairs.map((pair, place) => {
    if (Array.isArray(pair) && pair.length === 2 && pair.every(isScalar))
      return { ...at, word: kind, fields: pair.map((end) => String(end).trim()), text: pair.join(", ") };
    throw at.fault(`item ${place + 1} of ${quoted(at.text)} is not a pair of squares. ${SAMPLE}`);
  });
}

function withSizeHint(line: Line): Line {
  const hint = ' "size" is the last square, so a 10 × 10 board has "size": 100.';
  return {
    ...line,
    fault: (message) => line.fault(message + (message.includes("off the board") ? hint : "")),
  };
}

function parsed(text: string, file: string): object {
  try {
    return parseJson(text, file) ?? {};
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${error.message} ${SAMPLE}`) : error;
  }
}

export function jsonLines(source: string, name: string, onNotice: OnNotice): Line[] {
  const [text, file] = [plainLines(source), printable(name)];
  const entries: [string, unknown][] = Object.entries(parsed(text, file));
  if (!entries.some(([key]) => jumpsNamed(key)))
    throw errorAt(file, 1, `found no "ladders", "snakes" or "chutes". ${SAMPLE}`);
  // Beside a finish, a size is likely the length of a side.
  const [hasFinish, hasSize] = ["finish", "size"].map((word) =>
    entries.some(([key]) => key.toLowerCase() === word),
  );
  return entries.flatMap(([key, value]) => {
    const number = text.slice(0, Math.max(0, text.indexOf(JSON.stringify(key)))).split("\n").length;
    const word = key.toLowerCase() === "size" && !hasFinish ? "finish" : key.toLowerCase();
    const fields = [value].flat().map((each) => (isScalar(each) ? String(each) : JSON.stringify(each)));
    const line = {
      word,
      fields,
      number,
      text: key,
      fault: (message: string) => errorAt(file, number, message),
    };
    const kind = jumpsNamed(key);
    if (kind) return jumpLines(hasSize && !hasFinish ? withSizeHint(line) : line, kind.name, value);
    if (settingNamed(word) || BOARD_SETTINGS.some((each) => each === word))
      return { ...line, text: `${key}: ${JSON.stringify(value)}` };
    const reason = word === "size" ? 'since "finish" gives the last square' : "which is no part of a board";
    onNotice(remarkOn(line, `skipped ${quoted(key)}, ${reason}.`));
    return [];
  });
}
