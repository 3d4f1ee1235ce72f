import { someText } from "../../../core/check";
import { quoted } from "../../../core/format";
import { columnsFor, type Config, type ConfigLine } from "../config";
import { ConfigBuilder } from "../config-check";
import { isJump } from "../squares/jumps";
import type { Kind } from "../squares/kind";
import { BOARD_SETTINGS, boundsOf, BUILT_IN, findKind, namesOf } from "../squares/kinds";
import { dataLines, type Line, unknownWord } from "./lines";
import { expectFields, readPercentage, readWhole } from "./numbers";

function kindOn(line: Line, kinds: readonly Kind[]): Kind {
  const kind = findKind(line.word, kinds);
  if (kind && !isJump(kind)) return kind;
  if (kind || BOARD_SETTINGS.some((word) => word === line.word.toLowerCase())) {
    const advice = "If it is a title, begin it with #; a board file is given with --board.";
    throw line.fault(`${quoted(line.word)} belongs in a board file, not a config. ${advice}`);
  }
  const names = kinds.filter((each) => !isJump(each)).flatMap(namesOf);
  throw unknownWord(line, names);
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
): Config {
  const builder = new ConfigBuilder();
  const names = [...kinds.flatMap(namesOf), ...BOARD_SETTINGS];
  for (const line of dataLines(someText("A config", text), file, names)) {
    builder.add(configLine(line, kindOn(line, kinds)), line.text, line.fault);
  }
  return { lines: builder.lines };
}
