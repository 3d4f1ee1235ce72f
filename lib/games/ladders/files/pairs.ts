// Jumps written as bare pairs, such as `3 11` or `3->11`, perhaps under a header or a heading.
import { quoted } from "../../../core/format";
import type { OnNotice } from "../../../core/notice";
import { ladder, snake } from "../squares/jumps";
import type { Kind } from "../squares/kind";
import { findKind } from "../squares/kinds";
import { type Line, remarkOn } from "./lines";

const PAIR = /^(\d+(?:\.0+)?)(?: ?(?:-+>|=>|→|:) ?| )(\d+(?:\.0+)?)$/;
const FROM = /^(from|start|begin|source|src)$/;
const TO = /^(to|end|finish|destination|dest|dst|target)$/;
/** As in "Start square", which is the column `start`. */
const FILLER = /^(square|position|pos|cell|tile)$/;

/** Where the two ends of a jump are, if these are the names of its two columns or keys. */
export function endsIn(names: readonly string[]): { from: number; to: number } | undefined {
  const [from, to] = [FROM, TO].map((pattern) => names.findIndex((name) => pattern.test(name.toLowerCase())));
  return from >= 0 && to >= 0 ? { from, to } : undefined;
}

/** The kind of jump that a word such as "Ladders" or "chutes" heads a list of. */
export function jumpsNamed(word: string): Kind | undefined {
  return findKind(word.replace(/s$/i, ""), [ladder, snake]);
}

function headerOf({ text }: Line): { from: number; to: number } | undefined {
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

/** The lines, with each pair written out as a `Ladder` or a `Snake`. */
export function* withPairsNamed(
  lines: Iterable<Line>,
  kinds: readonly Kind[],
  onNotice: OnNotice,
): Generator<Line> {
  let columns: { from: number; to: number } | undefined;
  let heading: Kind | undefined;
  let title: Line | undefined;
  for (const line of lines) {
    const ends = /^\d/.test(line.word) && PAIR.exec([line.word, ...line.fields].join(" "))?.slice(1);
    if (ends) {
      if (title && !columns && /\p{L}"?[,;\t]+ ?"?\p{L}/u.test(title.text))
        onNotice(remarkOn(title, `the columns under ${quoted(title.text)} are read as "from,to".`));
      const [from, to] = [ends[columns?.from ?? 0], ends[columns?.to ?? 1]];
      const kind = heading ?? (Number(to) > Number(from) ? ladder : snake);
      title = undefined;
      yield { ...line, word: kind.name, fields: [from, to] };
      continue;
    }
    const mayHead = line.fields.length < 4 && !/\d/.test(line.text);
    const [header, kind] = mayHead ? [headerOf(line), headingOf(line, kinds)] : [];
    [columns, heading] = [header ?? columns, kind ?? heading];
    title = line.isTitle ? line : undefined;
    yield header || kind ? { ...line, word: "", isTitle: true } : line;
  }
}
