import type { Picture } from "../../charts/picture";
import { knownKeys, someText, wholeNumber } from "../../core/check";
import { InputError } from "../../core/errors";
import { isFile, readText } from "../../core/files.node";
import { type Board, boardOf } from "../../games/ladders/board";
import type { Config } from "../../games/ladders/config";
import * as boardFile from "../../games/ladders/files/board-file";
import * as configFile from "../../games/ladders/files/config-file";
import { LIMITS } from "../../games/ladders/limits";
import { boardNumberOf, type MatchOptions } from "../../games/ladders/match";
import { RULE_NAMES, type Rules } from "../../games/ladders/rules";
import { boardFor, setupOf, type SetupRequest } from "../../games/ladders/setup";
import type { Kind } from "../../games/ladders/squares/kind";
import { kindsIn, kindsWith } from "../../games/ladders/squares/kinds";
import { studyKeysBeside } from "../../games/ladders/study/plan";
import { checkLayout, type Layout } from "../../games/ladders/view/layout";
import { pictureOf } from "../../games/ladders/view/picture";
import { loadPlugins } from "../plugins";

export { formatBoard } from "../../games/ladders/files/board-file";

/** The user's own squares that a file may name: given here, or exported by plug-in files. */
export interface ReadOptions {
  readonly kinds?: readonly Kind[];
  readonly plugins?: readonly string[];
}

export interface ReadBoardOptions extends ReadOptions {
  /** The last square, for a file that does not say, such as a list of pairs. */
  readonly finish?: number;
}

export interface PictureRequest extends Pick<SetupRequest, "die" | "players" | keyof Rules> {
  readonly title?: string;
  /** `zigzag` for a board with ladders or snakes, and otherwise `rows`. */
  readonly layout?: Layout;
}

export interface BoardRequest extends SetupRequest, Omit<MatchOptions, "rolls"> {}

function kindsFrom(options: ReadOptions, ...ownKeys: string[]): readonly Kind[] {
  knownKeys("the options", options, ["kinds", "plugins", ...ownKeys]);
  return kindsWith(kindsIn(loadPlugins(options.plugins)), options.kinds);
}

export function readConfig(file: string, options: ReadOptions = {}): Config {
  return configFile.parseConfig(readText(file), file, kindsFrom(options));
}

export function parseConfig(text: string, options: ReadOptions = {}): Config {
  return configFile.parseConfig(text, "config", kindsFrom(options));
}

export function readBoard(file: string, options: ReadBoardOptions = {}): Board {
  return boardFile.parseBoard(readText(file), file, kindsFrom(options, "finish"), options);
}

export function parseBoard(text: string, options: ReadBoardOptions = {}): Board {
  return boardFile.parseBoard(text, "board", kindsFrom(options, "finish"), options);
}

/** One line that ends as a file's name does, or that names a file. Any other text is a file's contents. */
function isPath(given: unknown): given is string {
  return (
    typeof given === "string" &&
    !given.includes("\n") &&
    (/^[^#]*\.(txt|csv|tsv|cfg|json)$/i.test(given) || isFile(given))
  );
}

/** The request with its config or board read, if it gives the path of one. */
export function withFilesRead<Request extends SetupRequest>(request: Request): Request {
  const { config, board, kinds, finish } = request ?? {};
  if (isPath(config)) return { ...request, config: readConfig(config, { kinds }) };
  return isPath(board) ? { ...request, board: readBoard(board, { kinds, finish }) } : request;
}

/**
 * The board of a simulation's game, as `makeBoard({ ...setup, game: 7 })`, or else random board number `index` of
 * the request's seed. Board 0 is the one that `play` and `solve` use.
 */
export function makeBoard(request: BoardRequest, index?: number): Board {
  const setup = setupOf(withFilesRead(request), [
    "game",
    "boards",
    ...studyKeysBeside(index ?? request?.game, request),
  ]);
  if (index === undefined) return boardFor(setup, boardNumberOf(request));
  if (request.game !== undefined)
    throw new InputError("Give makeBoard a game or a board's number, not both.");
  return boardFor(setup, wholeNumber("The board's number", index, 0, LIMITS.games));
}

/** The board with its rules, fit to print and play on. */
export function picture(board: Board, options: PictureRequest = {}): Picture {
  knownKeys("the options", options, ["title", "layout", "die", "players", ...RULE_NAMES]);
  const given = Object.entries(options).filter(([, value]) => value !== undefined && value !== null);
  const { title = "Snakes and ladders", layout, ...settings }: PictureRequest = Object.fromEntries(given);
  const { rules, die } = setupOf({ ...settings, board: boardOf(board) });
  return pictureOf(board, rules, someText("title", title), {
    layout: checkLayout(layout),
    die,
  });
}
