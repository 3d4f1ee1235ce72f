// Jumps written as bare pairs, such as `3 11` or `3->11`, perhaps under a header or a heading.
import { quoted } from "../../../core/format";
import type { OnNotice } from "../../../core/notice";
import { ladder, snake } from "../squares/jumps";
import type { Kind } from "../squares/kind";
import { findKind } from "../squares/kinds";
import { type Line, remarkOn } from "./lines";
import { hasFinishLine, linesWithTitles } from "./titles";

const PAIR = /^(\d+(?:\.0+)?)(?: ?(?:-+>|=>|→|:) ?| )(\d+(?:\.0+)?)$/;
const FROM = /^(from|start|begin|source|src)$/;
const TO = /^(to|end|finish|destination|dest|dst|target)$/;
/** As in "Start square", which is the column `start`. */
const FILLER = /^(square|position|pos|cell|tile)$/;
/** The # of a spreadsheet's error, such as `#N/A`, which would hide its row as a comment. */
const FAILED_CELL = /(?<=^"?)#(?=N\/A\b|(DIV\/0|REF|VALUE|NUM|NULL|NAME)[!?])/gm;
const SOME_HEADER = /\p{L}"?[,;\t]+ ?"?\p{L}/u;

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

/** The two numbers of a line that is a bare pair. */
export function pairOn({ word, fields }: Line): string[] | undefined {
  return /^\d/.test(word) ? PAIR.exec([word, ...fields].join(" "))?.slice(1) : undefined;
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

/** The lines of a board file, with each pair written out as a `Ladder` or a `Snake`. */
export function* boardLines(
  text: string,
  file: string,
  kinds: readonly Kind[],
  onNotice: OnNotice,
): Generator<Line> {
  // A file with no finish of its own is a list of jumps. Once the list has begun, a faulty line is no title.
  const isList = !hasFinishLine(text);
  let hasBegun = false;
  let columns: Ends | undefined;
  let heading: Kind | undefined;
  let title: Line | undefined;
  for (const line of linesWithTitles(isList ? text.replace(FAILED_CELL, "") : text, file, kinds)) {
    const ends = pairOn(line);
    const [header, kind] = /\d/.test(line.text) ? [] : [headerOf(line), headingOf(line, kinds)];
    [columns, heading] = [header ?? columns, kind ?? heading];
    hasBegun ||= isList && Boolean(ends || header);
    const isTitle = line.isTitle && !hasBegun;
    if (ends) {
      if (title && !columns && SOME_HEADER.test(title.text))
        onNotice(remarkOn(title, `the columns under ${quoted(title.text)} are read as "from,to".`));
      const [from, to] = [ends[columns?.from ?? 0], ends[columns?.to ?? 1]];
      const { name } = heading ?? (Number(to) > Number(from) ? ladder : snake);
      yield { ...line, word: name, fields: [from, to], isTitle };
    } else if (!header && !kind) yield { ...line, isTitle };
    title = isTitle && !ends ? line : undefined;
  }
}
