import { someText, wholeNumber } from "../../../core/check";
import { InputError, LineError } from "../../../core/errors";
import { decimal, quoted } from "../../../core/format";
import { notice, type OnNotice } from "../../../core/notice";
import { Board, boardOf, type BoardSettings, type Track } from "../board";
import { LIMITS } from "../limits";
import { isJump } from "../squares/jumps";
import { boundsOf, findKind, type Kind, namesOf } from "../squares/kind";
import { BUILT_IN } from "../squares/kinds";
import { TRACK_WORDS, type TrackWord, trackWordOf } from "../track-words";
import { isJson, jsonLines } from "./board-json";
import { type Line, NUMBER, remarkOn, unknownWord } from "./lines";
import { expectFields, GROUPED, readWhole } from "./numbers";
import { boardLines, endsOfJump, jumpAdvice } from "./pairs";
import { place, type Placed, refuseCircles } from "./placement";
import { ruleAdvice } from "./rule-advice";
import { formatSettings, readSetting, SETTING_WORDS, settingNamed } from "./setting-lines";
import { isCommandSetting, orAsTitle, titleNotices } from "./titles";

export interface BoardOptions {
  /** The last square, for a file that does not say. */
  readonly finish?: number;
  readonly onNotice?: OnNotice;
}

const SAMPLE = 'A board that works has the lines "finish 30", "3 11" and "19 5".';
const BOUNDS: Readonly<Record<TrackWord, readonly [number, number]>> = {
  finish: [1, 2 * LIMITS.squares],
  start: [0, LIMITS.squares],
  width: [1, LIMITS.squares],
};

function readTrackNumber(line: Line, word: TrackWord): number {
  expectFields(line, [word === "width" ? "squares in a row" : "square"], SAMPLE);
  if (word === "finish" && Number(line.fields[0]) > BOUNDS.finish[1]) {
    throw line.fault(`${quoted(line.text)} is over the limit of ${decimal(LIMITS.squares)} squares.`);
  }
  return readWhole(line, 0, word, BOUNDS[word]);
}

function readComponent(written: Line, kind: Kind): Placed {
  // A board file has no decimals, so where a number is missing, the comma in `Ladder 1,38` separates.
  const split = (field: string): string[] => (GROUPED.test(field) ? [field] : field.split(","));
  const isShort = written.fields.length <= kind.fields.length;
  const ends = isJump(kind) ? endsOfJump(written.fields) : undefined;
  const fields = ends ?? (isShort ? written.fields.flatMap(split) : undefined);
  const line = fields ? { ...written, fields } : written;
  expectFields(line, ["square", ...kind.fields.map((field) => field.name)], SAMPLE);
  const square = readWhole(line, 0, "square", [0, 2 * LIMITS.squares]);
  const numbers = kind.fields.map((field, at) => readWhole(line, at + 1, field.name, boundsOf(field)));
  return { square, kind, numbers, line };
}

/** How to write a line that was not read, if it seems to be a jump or a rule. */
function adviceOn(line: Line): string | undefined {
  return orAsTitle(jumpAdvice(line) ?? ruleAdvice(line));
}

/** Reads the track first, since the other lines are checked against it. */
class BoardReader {
  readonly notices: string[] = [];
  private readonly lineOf = new Map<string, Line>();
  private readonly stated: Partial<Record<TrackWord, number>> = {};
  private readonly settings: BoardSettings = {};
  private readonly placed = new Map<number, Placed>();

  constructor(
    private readonly file: string,
    private readonly kinds: readonly Kind[],
  ) {}

  read(lines: Iterable<Line>, finish?: number): Board {
    const [data, titles]: Line[][] = [[], []];
    for (const line of lines) {
      const word = trackWordOf(line.word);
      if (word) this.stated[word] = readTrackNumber(this.recordOnce(word, line), word);
      else if (line.isTitle && !isCommandSetting(line)) titles.push(line);
      else if (this.hasKnownWord(line)) data.push(line);
      else throw this.unreadable(line);
    }
    const isEmpty = data.length + this.lineOf.size === 0;
    if (isEmpty && titles.length > 0) {
      const first = titles.find(jumpAdvice) ?? titles[0];
      const found = `found ${quoted(first.text)}, but no data.`;
      throw first.fault([found, jumpAdvice(first), SAMPLE].filter(Boolean).join(" "));
    }
    const track = this.track(finish);
    if (isEmpty) throw new LineError(this.file, 1, `found no data. ${SAMPLE}`);
    for (const line of data) this.add(line, track);
    this.addTitlesThatAreData(titles, track);
    const board = new Board(track, this.kinds, this.settings);
    for (const { square, kind, numbers } of this.placed.values()) board.put(square, kind, numbers);
    refuseCircles(board, this.placed);
    return board;
  }

  private hasKnownWord({ word }: Line): boolean {
    return Boolean(findKind(word, this.kinds) ?? settingNamed(word));
  }

  private unreadable(line: Line): InputError {
    if (isCommandSetting(line)) {
      const advice = 'Write a setting as "die 8" or "overshoot bounce", or begin a title with #.';
      return line.fault(`${quoted(line.text)} cannot be set in a file like that. ${advice}`);
    }
    const beginsWithLetter = /^\p{L}/u.test(line.word);
    // A word and its numbers, as `Bounce 12`, is likelier a kind whose plug-in is missing.
    const isLikeComponent =
      beginsWithLetter && line.fields.length > 0 && line.fields.every((field) => NUMBER.test(field));
    const advice = isLikeComponent ? undefined : adviceOn(line);
    if (advice || !beginsWithLetter)
      return line.fault(`cannot read ${quoted(line.text)}. ${advice ?? SAMPLE}`);
    const names = [...this.kinds.flatMap(namesOf), ...TRACK_WORDS, ...SETTING_WORDS];
    return new InputError(`${unknownWord(line, names).message} ${SAMPLE}`);
  }

  /** Notes which line gives a track word or a setting, and refuses a second one. */
  private recordOnce(name: string, line: Line): Line {
    const earlier = this.lineOf.get(name);
    if (earlier) throw line.fault(`${name} is given twice; it is also on line ${earlier.number}.`);
    this.lineOf.set(name, line);
    return line;
  }

  private track(givenFinish: number | undefined): Track {
    const { start = 0, width } = this.stated;
    const line = this.lineOf.get("finish");
    const finish = givenFinish ?? this.stated.finish;
    const fault = (message: string): InputError => new LineError(this.file, line?.number ?? 1, message);
    if (finish === undefined) {
      const how = 'a line such as "finish 100", or else --finish 100 (in a cell, finish: 100)';
      throw fault(`a board file needs ${how}. A config, with percentages, is given as M N K CONFIG.`);
    }
    if (line && finish !== this.stated.finish)
      this.notices.push(
        remarkOn(line, `the finish is ${finish}, as asked, in place of ${this.stated.finish}.`),
      );
    const squares = finish - start + 1;
    if (squares < 2) throw fault(`the finish, ${finish}, must come after the start, ${start}.`);
    if (squares > LIMITS.squares)
      throw fault(`${decimal(squares)} squares are over the limit of ${decimal(LIMITS.squares)}.`);
    return { start, finish, width: width ?? Math.ceil(Math.sqrt(squares)) };
  }

  /** A user's own kind wins over a setting of the same name. */
  private add(line: Line, track: Track): void {
    const [kind, name] = [findKind(line.word, this.kinds), settingNamed(line.word)];
    if (kind) place(readComponent(line, kind), track, this.placed);
    else if (name) {
      const read = readSetting(line, name, track, this.settings);
      this.recordOnce(name, line);
      Object.assign(this.settings, read);
    }
  }

  /** A line such as `3->11` passes for a title, but is data if it is whole and valid. */
  private addTitlesThatAreData(titles: readonly Line[], track: Track): void {
    const causes = new Map<Line, string>();
    const skipped: Line[] = [];
    for (const line of titles) {
      try {
        if (this.hasKnownWord(line)) this.add(line, track);
        else skipped.push(line);
      } catch (error) {
        if (!(error instanceof LineError)) throw error;
        // A notice has no need of the sample.
        causes.set(line, `As data, ${error.reason.replace(` ${SAMPLE}`, "")}`);
        skipped.push(line);
      }
    }
    this.notices.push(...titleNotices(skipped, (line) => causes.get(line) ?? adviceOn(line)));
  }
}

/** Reads a board file's lines, bare pairs or JSON. */
export function parseBoard(
  text: string,
  file: string = "board",
  kinds: readonly Kind[] = BUILT_IN,
  { finish, onNotice = notice }: BoardOptions = {},
): Board {
  const reader = new BoardReader(file, kinds);
  // Notices wait until the board is read, so that a refusal is one line.
  const note: OnNotice = (message) => void reader.notices.push(message);
  const lines = isJson(someText("A board", text))
    ? jsonLines(text, file, note)
    : boardLines(text, file, kinds, note);
  const board = reader.read(
    lines,
    finish === undefined ? finish : wholeNumber("finish", finish, ...BOUNDS.finish),
  );
  for (const message of reader.notices) onNotice(message);
  return board;
}

/** The text of a board file, with the board's own die, players and rules if it has any. */
export function formatBoard(board: Board): string {
  boardOf(board);
  const track = [
    `finish ${board.finish}`,
    ...(board.start ? [`start ${board.start}`] : []),
    `width ${board.width}`,
  ];
  const lines = board
    .components()
    .map(({ kind, square, numbers }) => [kind.name, square, ...numbers].join(" "));
  return `${track.concat(formatSettings(board.settings), lines).join("\n")}\n`;
}
