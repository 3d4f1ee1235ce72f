// Tells titles from data. Stored files depend on which lines pass as titles, so a new kind or setting must
// not change that.
import { distance } from "fastest-levenshtein";
import { nearest } from "../../../core/check";
import { plural, quoted } from "../../../core/format";
import { type Kind, namesOf } from "../squares/kind";
import { BUILT_IN } from "../squares/kinds";
import { TRACK_WORDS } from "../track-words";
import { type Line, linesOf, NUMBER, refuseMisreading, remarkOn } from "./lines";
import { speaksOfRule } from "./rule-advice";
import { settingNamed } from "./setting-lines";

/** A title's first word may not look like one of these, or like a user's own kind. Never add to this list. */
const RESERVED_KINDS = ["Hold", "HoldQ", "PriorityHold", "treasurePotA", "treasurePotB", "Ladder", "Snake"];
/** As `players 4` or `overshoot = bounce`. Any other setting passes as a title, with a notice. */
const COMMAND_SETTING =
  /^-*(?:(?:m|n|k|size|die|dice|players|spread)\W+\d[\d.]*|(?:overshoot|pots|priority-?exit)\W+(?:stay|bounce|win|shared|first|head|match))\W*$/i;
const MOST_NOTICES = 20;

/** Ends advice that takes a line for data, if there is any, with what to do if the line is a title. */
export function orAsTitle(advice: string | undefined): string | undefined {
  return advice && `${advice} If not, begin it with #.`;
}

/**
 * Whether a word may be a misspelling of one of `names`. A line with a number is likelier data, so its test
 * is looser.
 */
function isLikeAny(word: string, names: readonly string[], hasNumber: boolean): boolean {
  const letters = /\p{L}+/u.exec(word.toLowerCase())?.[0].slice(0, 100) ?? "";
  const sorted = (text: string): string => [...text].sort().join("");
  if (hasNumber && nearest(letters, names)) return true;
  return names.some((each) => {
    const name = each.toLowerCase();
    const isPart = hasNumber && letters.length > 3 && (name.includes(letters) || letters.startsWith(name));
    return (
      isPart || distance(letters, name) <= Math.max(1, name.length / 6) || sorted(letters) === sorted(name)
    );
  });
}

function looksLikeTitle({ word, fields }: Line, names: readonly string[]): boolean {
  const numbers = [word, ...fields].filter((field) => NUMBER.test(field)).length;
  return numbers <= 1 && !isLikeAny(word, names, numbers > 0);
}

/** A file's lines, with the titles above its data marked. */
export function* linesWithTitles(source: string, file: string, kinds: readonly Kind[]): Generator<Line> {
  const reserved = kinds.filter((kind) => RESERVED_KINDS.includes(kind.name) || !BUILT_IN.includes(kind));
  const names = [...reserved.flatMap(namesOf), ...TRACK_WORDS];
  let hasData = false;
  for (const line of linesOf(source, file)) {
    hasData ||= !looksLikeTitle(line, names);
    if (hasData) refuseMisreading(line);
    yield hasData ? line : { ...line, isTitle: true };
  }
}

/** Whether the text has a line such as `finish 100`, however it is separated. JSON's `"finish": 100` is none. */
export function hasFinishLine(text: string): boolean {
  return /^[^\w\r\n#/]*finish[^\w\r\n:]+\d/im.test(text);
}

export function isCommandSetting({ text }: Line): boolean {
  return COMMAND_SETTING.test(text);
}

/** Whether a title may have been meant as data: it holds a digit, or is a setting's name and one more word. */
function mayBeData({ text, word, fields }: Line): boolean {
  return (
    /\p{Nd}/u.test(text) || (fields.length <= 1 && settingNamed(word.replace(/^-+|:$/g, "")) !== undefined)
  );
}

/** What to tell the user about the titles that were skipped. `adviceOn` says how to make one count, if it can tell. */
export function titleNotices(
  titles: readonly Line[],
  adviceOn: (line: Line) => string | undefined,
): string[] {
  const doubtful = titles.filter((line) => mayBeData(line) || speaksOfRule(line));
  const notices = doubtful.slice(0, MOST_NOTICES).map((line) => {
    const advice = adviceOn(line) ?? "If it is one, begin it with #.";
    return remarkOn(line, `skipped ${quoted(line.text)} as a title. ${advice}`);
  });
  const rest = doubtful.slice(MOST_NOTICES);
  if (rest.length === 0) return notices;
  const more = `skipped ${plural(rest.length, "more title")}, from here to line ${rest.at(-1)?.number}.`;
  return [...notices, remarkOn(rest[0], more)];
}
