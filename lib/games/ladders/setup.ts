// Where unchecked input becomes a legal game.
import { seedOf } from "../../core/chance";
import { knownKeys } from "../../core/check";
import { InputError } from "../../core/errors";
import { listed, quoted } from "../../core/format";
import { checkSetting, type ValuesOf } from "../../core/setting";
import { type Board, boardOf } from "./board";
import type { Config } from "./config";
import { checkConfig } from "./config-check";
import { diceOf, type DieSpec } from "./dice";
import { parseBoard } from "./files/board-file";
import { parseConfig } from "./files/config-file";
import { formatSettings } from "./files/setting-lines";
import { checkHouseRules } from "./house-rules";
import { defaultMaxTurns } from "./limits";
import { type Rules, rulesOf } from "./rules";
import { Scatter, trackOf } from "./scatter";
import { type GAME_SETTINGS, playersFrom, SETTINGS, type STUDY_SETTINGS } from "./settings";
import { type Source, squaresOf } from "./source";
import type { Kind } from "./squares/kind";
import { kindsWith, refuseNameClash } from "./squares/kinds";

/** A game to play or study: give `config` and `size` for random boards, or `board` for one. */
export interface SetupRequest
  extends Partial<ValuesOf<typeof GAME_SETTINGS>>, Partial<Rules>, Partial<ValuesOf<typeof STUDY_SETTINGS>> {
  /** A config, or a config file's path or text. */
  readonly config?: Config | string;
  /** A board, or a board file's path or text. */
  readonly board?: Board | string;
  /** With a board's text: the last square, if the text does not say. */
  readonly finish?: number;
  /** Chosen at random when not given. */
  readonly seed?: string | number;
  /** The user's own kinds of square. */
  readonly kinds?: readonly Kind[];
}

export interface Setup {
  readonly source: Source;
  readonly die: DieSpec;
  readonly players: number;
  readonly rules: Rules;
  readonly seed: string;
  readonly maxTurns: number;
}

export const SETUP_KEYS: readonly string[] = [
  "config",
  "board",
  "finish",
  ...Object.keys(SETTINGS),
  "seed",
  "kinds",
];

function configOf(config: Config | string, kinds?: readonly Kind[]): Config {
  return typeof config === "string"
    ? parseConfig(config, "config", kindsWith(kinds))
    : checkConfig(config, kinds);
}

function sourceOf({ config, size, spread, board, finish, kinds }: SetupRequest): Source {
  if (board === undefined) {
    if (finish !== undefined) throw new InputError("finish goes with a board. With a config, size gives it.");
    const checkedSize = checkSetting("size", SETTINGS.size, size);
    if (config === undefined) throw new InputError("Give a config, for random boards, or else a board.");
    return {
      config: configOf(config, kinds),
      size: checkedSize,
      spread: checkSetting("spread", SETTINGS.spread, spread),
    };
  }
  const [clash] = Object.entries({ config, size, spread }).find(([, value]) => value !== undefined) ?? [];
  if (clash) throw new InputError(`A board says where everything is, so it takes no ${clash}.`);
  if (typeof board === "string") return { board: parseBoard(board, "board", kindsWith(kinds), { finish }) };
  if (finish !== undefined && finish !== boardOf(board).finish)
    throw new InputError(
      `This board already ends on ${board.finish}. Give finish to readBoard or parseBoard.`,
    );
  if (kinds !== undefined) refuseNameClash(boardOf(board).kindsInUse(), kinds);
  return { board: boardOf(board) };
}

/** The request, with its board's own settings for whatever it leaves out. */
function withBoardSettings(request: SetupRequest, source: Source): SetupRequest {
  if (!("board" in source)) return request;
  const given = Object.entries(request).filter(([, value]) => value !== undefined);
  // The board's `third` counts its `again` rolls, so it is turned off with them.
  const isAgainOff = request.again !== undefined && rulesOf({ again: request.again }).again === "off";
  return { ...source.board.settings, ...(isAgainOff && { third: undefined }), ...Object.fromEntries(given) };
}

/** A refusal names options such as --again. This sentence says which of them came from the board file instead. */
function boardLinesNote(given: SetupRequest, request: SetupRequest): string {
  const names = (["die", "players", "again", "third", "enter", "from"] as const).filter(
    (name) => given[name] === undefined && request[name] !== undefined,
  );
  const lines = formatSettings(Object.fromEntries(names.map((name) => [name, request[name]])));
  if (lines.length === 0) return "";
  return ` The board file says ${listed(lines.map(quoted))}. An option overrides its line.`;
}

/** `ownKeys` are the other options that the caller reads from the request. */
export function setupOf(
  given: SetupRequest,
  ownKeys: readonly string[] = [],
  leastPlayers: number = 1,
): Setup {
  knownKeys("the request", given, [...SETUP_KEYS, ...ownKeys]);
  const blank = Object.entries(given).find(([, value]) => value === null);
  if (blank) throw new InputError(`${blank[0]} must not be null. Give it a value, or leave it out.`);
  const source = sourceOf(given);
  const request = withBoardSettings(given, source);
  const die = checkSetting("die", SETTINGS.die, request.die);
  const players = checkSetting("players", playersFrom(leastPlayers), request.players);
  const rules = rulesOf(request);
  try {
    checkHouseRules(rules, die, players, "board" in source ? source.board : trackOf(source.size));
  } catch (error) {
    throw error instanceof InputError
      ? new InputError(error.message + boardLinesNote(given, request))
      : error;
  }
  return {
    source,
    die,
    players,
    rules,
    seed: seedOf(request.seed),
    maxTurns:
      checkSetting("maxTurns", SETTINGS.maxTurns, request.maxTurns) ??
      defaultMaxTurns(squaresOf(source), diceOf(die).highest, players),
  };
}

/** The setup's own board, or random board number `index` of its seed. */
export function boardFor({ source, seed }: Setup, index: number = 0): Board {
  return "board" in source
    ? source.board
    : new Scatter(source.config, source.size, source.spread, seed).deal(index);
}
