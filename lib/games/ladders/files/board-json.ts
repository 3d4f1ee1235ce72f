// Turns a board in JSON into the lines that a board file would have.
import { isObject } from "../../../core/check";
import { InputError, LineError } from "../../../core/errors";
import { printable, quoted } from "../../../core/format";
import { parseJson } from "../../../core/json";
import type { OnNotice } from "../../../core/notice";
import { plainLines } from "../../../core/text";
import { trackWordOf } from "../track-words";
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

function isScalar(value: unknown): boolean {
  return typeof value !== "object";
}

/** `[3, 11]`, or `{ "from": 3, "to": 11 }`. */
function pairOf(item: unknown): unknown {
  if (!isObject(item)) return item;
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

/** The first line on which the key is written. */
function lineNumberOf(key: string, text: string): number {
  return text.slice(0, Math.max(0, text.indexOf(JSON.stringify(key)))).split("\n").length;
}

export function jsonLines(source: string, file: string, onNotice: OnNotice): Line[] {
  const text = plainLines(source);
  const entries: [string, unknown][] = Object.entries(parsed(text, printable(file)));
  const keys = entries.map(([key]) => key.toLowerCase());
  if (!keys.some(jumpsNamed))
    throw new LineError(file, 1, `found no "ladders", "snakes" or "chutes". ${SAMPLE}`);
  // Beside a finish, a size is likely the length of a side.
  const isSizeTheFinish = keys.includes("size") && !keys.includes("finish");
  return entries.flatMap(([key, value], at) => {
    const word = keys[at] === "size" && isSizeTheFinish ? "finish" : keys[at];
    const fields = [value].flat().map((each) => (isScalar(each) ? String(each) : JSON.stringify(each)));
    const number = lineNumberOf(key, text);
    const line: Line = {
      word,
      fields,
      number,
      text: key,
      fault: (reason) => new LineError(file, number, reason),
    };
    const kind = jumpsNamed(key);
    if (kind) return jumpLines(isSizeTheFinish ? withSizeHint(line) : line, kind.name, value);
    if (settingNamed(word) || trackWordOf(word)) return { ...line, text: `${key}: ${JSON.stringify(value)}` };
    const reason = word === "size" ? 'since "finish" gives the last square' : "which is no part of a board";
    onNotice(remarkOn(line, `skipped ${quoted(key)}, ${reason}.`));
    return [];
  });
}
