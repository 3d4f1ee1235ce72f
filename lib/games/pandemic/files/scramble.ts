// A Caesar shift keyed by the line before. It deters casual edits, and is not security.
import { Chance } from "../../../core/chance";
import { InputError, LineError } from "../../../core/errors";
import { quoted } from "../../../core/format";

const ALPHABET = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 ,._&";
const OUTSIDE_ALPHABET = /[^a-zA-Z0-9 ,._&]/u;
/** Begins the first line, which is not scrambled and is the first key. The checksum of the plain text follows. */
const KEY_PREFIX = "turnlab.scrambled.";

function shift(line: string, key: string, direction: 1 | -1): string {
  let shifted = "";
  for (let at = 0; at < line.length; at++) {
    const by = direction * ALPHABET.indexOf(key[at % key.length]);
    shifted += ALPHABET[(ALPHABET.indexOf(line[at]) + by + ALPHABET.length) % ALPHABET.length];
  }
  return shifted;
}

/** A character outside the alphabet, or `&` itself, becomes `&`, its UTF-16 code in hexadecimal, and a full stop. */
function escaped(line: string): string {
  return line.replace(/[^a-zA-Z0-9 ,._]/g, (unit) => `&${unit.charCodeAt(0).toString(16)}.`);
}

function unescaped(line: string): string {
  return line.replace(/&([0-9a-f]{1,4})\.|&[._]/g, (_, code?: string) =>
    code ? String.fromCharCode(parseInt(code, 16)) : "",
  );
}

/** The checksum reuses the hash by which `Chance` turns a seed into its state. */
function firstKeyOf(text: string): string {
  const words = new Chance(text, "checksum").save().slice(0, 2);
  return KEY_PREFIX + words.map((word) => (word >>> 0).toString(16).padStart(8, "0")).join("");
}

export function isScrambled(text: string): boolean {
  return text.trimStart().startsWith(KEY_PREFIX);
}

export function scramble(text: string): string {
  const whole = text.replace(/(?<!\n)\n*$/, "\n");
  let key = firstKeyOf(whole);
  const lines = [key];
  for (const line of whole.slice(0, -1).split("\n")) {
    // Editors drop a space at the end of a line. `&.` and `&_` stand for nothing, and one of them avoids that ending.
    const endings = ["", "&.", "&_"].map((ending) => escaped(line) + ending);
    const plain = endings.find((each) => !shift(each, key, 1).endsWith(" ")) ?? line;
    lines.push(shift(plain, key, 1));
    key = plain || key;
  }
  return `${lines.join("\n")}\n`;
}

/** The lines after the first, shifted back. An empty line leaves the key as it was. */
export function unshiftLines(lines: readonly string[], file: string, above: number = 0): string[] {
  let key = lines[0];
  lines.forEach((line, at) => {
    const foreign = OUTSIDE_ALPHABET.exec(line)?.[0];
    if (foreign)
      throw new LineError(
        file,
        above + at + 1,
        `damaged: ${quoted(foreign)} cannot occur in a scrambled file.`,
      );
  });
  return lines.slice(1).map((line) => {
    const plain = shift(line, key, -1);
    key = plain || key;
    return plain;
  });
}

/** The text that `scramble` was given, ending in one line break. Any damage is an `InputError`. */
export function unscramble(text: string, file: string): string {
  const lines = text
    .trim()
    .split("\n")
    .map((line) => line.trimEnd());
  const plain = `${unshiftLines(lines, file).map(unescaped).join("\n")}\n`;
  if (firstKeyOf(plain) === lines[0]) return plain;
  throw new InputError(`${file}: damaged: it was cut short or changed, and no longer matches its checksum.`);
}
