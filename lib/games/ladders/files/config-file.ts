import { someText } from "../../../core/check";
import { quoted } from "../../../core/format";
import { notice, type OnNotice } from "../../../core/notice";
import { columnsFor, type Config, type ConfigLine } from "../config";
import { ConfigBuilder } from "../config-check";
import { boundsOf, findKind, type Kind, namesOf } from "../squares/kind";
import { BUILT_IN } from "../squares/kinds";
import { trackWordOf } from "../track-words";
import { type Line, unknownWord } from "./lines";
import { expectFields, readPercentage, readWhole } from "./numbers";
import { pairOn } from "./pairs";
import { optionAdvice } from "./rule-advice";
import { isCommandSetting, linesWithTitles, orAsTitle, titleNotices } from "./titles";

function kindOn(line: Line, kinds: readonly Kind[]): Kind {
  const kind = findKind(line.word, kinds);
  if (kind) return kind;
  if (trackWordOf(line.word)) {
    const advice = "If it is a title, begin it with #; a board file is given with --board.";
    throw line.fault(`${quoted(line.word)} belongs in a board file, not a config. ${advice}`);
  }
  if (pairOn(line))
    throw line.fault(
      `${quoted(line.text)} is a jump, so this is a board, not a config. Give it with --board.`,
    );
  throw unknownWord(line, kinds.flatMap(namesOf));
}

function configLine(line: Line, kind: Kind): ConfigLine {
  const columns = columnsFor(kind);
  expectFields(line, ["percentage", ...columns.map((column) => column.words)]);
  const frequency = readPercentage(line, 0);
  const numbers = columns.map(({ words, field }, at) => readWhole(line, at + 1, words, boundsOf(field)));
  return { kind, frequency, numbers };
}

export function parseConfig(
  text: string,
  file: string = "config",
  kinds: readonly Kind[] = BUILT_IN,
  { onNotice = notice }: { readonly onNotice?: OnNotice } = {},
): Config {
  const builder = new ConfigBuilder();
  const titles: Line[] = [];
  for (const line of linesWithTitles(someText("A config", text), file, kinds)) {
    if (!line.isTitle) builder.add(configLine(line, kindOn(line, kinds)), line.text, line.fault);
    else if (!isCommandSetting(line)) titles.push(line);
    else
      throw line.fault(
        `${quoted(line.text)} cannot be set in a file of this kind. Give it to the command, or begin it with #.`,
      );
  }
  if (titles.length > 0 && builder.lines.length === 0) {
    const found = `found ${quoted(titles[0].text)}, but no data.`;
    throw titles[0].fault(`${found} Expected lines that begin with a kind, such as "Hold 10 -3 -1".`);
  }
  titleNotices(titles, (line) => orAsTitle(optionAdvice(line))).forEach((message) => onNotice(message));
  return { lines: builder.lines };
}
