// Jumps written as bare pairs, such as `3 11`, `3->11` or `3 to 11`, perhaps under a header or a heading.
import { quoted } from "../../../core/format";
import type { OnNotice } from "../../../core/notice";
import { ladder, snake } from "../squares/jumps";
import { findKind, type Kind } from "../squares/kind";
import { type Line, remarkOn } from "./lines";
import { hasFinishLine, linesWithTitles } from "./titles";

const PAIR = /^(\d+(?:\.0+)?)(?: ?(?:-+>|=>|→|:) ?| )(\d+(?:\.0+)?)$/;
/** `3 to 11`, `3-11` or `3 - 11`. In `3 -11` the dash may be a minus. */
const SPAN = /^(\d+)(?: to |-| - )(\d+)$/i;
/** Two numbers with anything between them. */
const LIKE_A_PAIR = /^(\d+)[^\d.,]+(\d+)$/;
const FROM = /^(from|start|begin|source|src)$/;
const TO = /^(to|end|finish|destination|dest|dst|target)$/;
/** As in "Start square", which is the column `start`. */
const FILLER = /^(square|position|pos|cell|tile)$/;
/** The # of a spreadsheet's error, such as `#N/A`, which would hide its row as a comment. */
const FAILED_CELL = /(?<=^"?)#(?=N\/A\b|(DIV\/0|REF|VALUE|NUM|NULL|NAME)[!?])/gm;
/** Two words with a separator between them, as in `head,tail`. */
const UNKNOWN_HEADER = /\p{L}"?[,;\t]+ ?"?\p{L}/u;

/** The places of a jump's two ends, among its columns or keys. */
interface Ends {
  readonly from: number;
  readonly to: number;
}

/** Where the two ends of a jump are, if these are the names of its two columns or keys. */
export function endsIn(names: readonly string[]): Ends | undefined {
  const [from, to] = [FROM, TO].map((pattern) => names.findIndex((name) => pattern.test(name.toLowerCase())));
  return from >= 0 && to >= 0 ? { from, to } : undefined;
}

/** The kind of jump that a word such as "Ladders" or "chutes" heads a list of. */
export function jumpsNamed(word: string): Kind | undefined {
  return findKind(word.replace(/s$/i, ""), [ladder, snake]);
}

/** The two numbers of a line that is a bare pair. Among the titles, `12-25` may be a date, and is none. */
export function pairOn({ word, fields, isTitle }: Line): string[] | undefined {
  if (!/^\d/.test(word)) return undefined;
  const text = [word, ...fields].join(" ");
  return (PAIR.exec(text) ?? (isTitle ? undefined : SPAN.exec(text)))?.slice(1);
}

/** The two numbers after `Ladder` or `Snake`, if they are written as a pair, or as `from 3 to 11`. */
export function endsOfJump(fields: readonly string[]): string[] | undefined {
  const text = fields.join(" ").replace(/^from /i, "");
  return (PAIR.exec(text) ?? SPAN.exec(text))?.slice(1);
}

/** How to write a line that was not read, if it has just the two numbers of a jump. */
export function jumpAdvice({ text }: Line): string | undefined {
  const ends = LIKE_A_PAIR.exec(text)?.slice(1);
  return ends && `If it is a jump, write ${quoted(ends.join(" "))}.`;
}

function headerOf({ text }: Line): Ends | undefined {
  const words = text
    .toLowerCase()
    .match(/[\p{L}\d]+/gu)
    ?.filter((word) => !FILLER.test(word));
  return words?.length === 2 ? endsIn(words) : undefined;
}

function headingOf({ word, fields }: Line, kinds: readonly Kind[]): Kind | undefined {
  const name = word.replace(/:$/, "");
  return fields.length === 0 && !findKind(name, kinds) ? jumpsNamed(name) : undefined;
}

/** With no heading, a jump is a ladder if it goes up, and otherwise a snake. */
function jumpOf(pair: readonly string[], columns?: Ends, heading?: Kind): Pick<Line, "word" | "fields"> {
  const [from, to] = [pair[columns?.from ?? 0], pair[columns?.to ?? 1]];
  const kind = heading ?? (Number(to) > Number(from) ? ladder : snake);
  return { word: kind.name, fields: [from, to] };
}

/** The lines of a board file, with each pair written out as a `Ladder` or a `Snake`. */
export function* boardLines(
  text: string,
  file: string,
  kinds: readonly Kind[],
  onNotice: OnNotice,
): Generator<Line> {
  // A file with no finish of its own is a list of jumps. Once the list has begun, a faulty line is no title.
  const isList = !hasFinishLine(text);
  let hasListBegun = false;
  // A header or a heading holds for every pair below it, until the next one.
  let columns: Ends | undefined;
  let heading: Kind | undefined;
  let titleAbove: Line | undefined;
  for (const line of linesWithTitles(isList ? text.replace(FAILED_CELL, "") : text, file, kinds)) {
    const pair = pairOn(hasListBegun ? { ...line, isTitle: false } : line);
    const [newColumns, newHeading] = /\d/.test(line.text) ? [] : [headerOf(line), headingOf(line, kinds)];
    columns = newColumns ?? columns;
    heading = newHeading ?? heading;
    if (isList && (pair || newColumns)) hasListBegun = true;
    const isTitle = line.isTitle && !hasListBegun;
    if (pair) {
      if (titleAbove && !columns && UNKNOWN_HEADER.test(titleAbove.text))
        onNotice(remarkOn(titleAbove, `the columns under ${quoted(titleAbove.text)} are read as "from,to".`));
      // `3 to 11` says which end is which, whatever the header.
      const ends = line.fields[0]?.toLowerCase() === "to" ? undefined : columns;
      yield { ...line, ...jumpOf(pair, ends, heading), isTitle };
    } else if (!newColumns && !newHeading) yield { ...line, isTitle };
    titleAbove = isTitle && !pair ? line : undefined;
  }
}
