import type { Picture } from "../../charts/picture";
import { knownKeys, someText, wholeNumber } from "../../core/check";
import { InputError } from "../../core/errors";
import { readText } from "../../core/files.node";
import { type Board, boardOf } from "../../games/ladders/board";
import type { Config } from "../../games/ladders/config";
import * as boardFile from "../../games/ladders/files/board-file";
import * as configFile from "../../games/ladders/files/config-file";
import { LIMITS } from "../../games/ladders/limits";
import { boardNumberOf, type MatchOptions } from "../../games/ladders/match";
import { RULE_NAMES, type Rules, rulesOf } from "../../games/ladders/rules";
import { boardFor, setupOf, type SetupRequest } from "../../games/ladders/setup";
import type { Kind } from "../../games/ladders/squares/kind";
import { kindsIn, kindsWith } from "../../games/ladders/squares/kinds";
import { pictureOf } from "../../games/ladders/view/picture";
import { loadPlugins } from "../plugins";

export { formatBoard } from "../../games/ladders/files/board-file";

/** The user's own squares that a file may name: given here, or exported by plug-in files. */
export interface ReadOptions {
  readonly kinds?: readonly Kind[];
  readonly plugins?: readonly string[];
}

export interface BoardRequest extends SetupRequest, Omit<MatchOptions, "rolls"> {}

function kindsFrom(options: ReadOptions): readonly Kind[] {
  knownKeys("the options", options, ["kinds", "plugins"]);
  return kindsWith(kindsIn(loadPlugins(options.plugins)), options.kinds);
}

export function readConfig(file: string, options: ReadOptions = {}): Config {
  return configFile.parseConfig(readText(file), file, kindsFrom(options));
}

export function parseConfig(text: string, options: ReadOptions = {}): Config {
  return configFile.parseConfig(text, "config", kindsFrom(options));
}

export function readBoard(file: string, options: ReadOptions = {}): Board {
  return boardFile.parseBoard(readText(file), file, kindsFrom(options));
}

export function parseBoard(text: string, options: ReadOptions = {}): Board {
  return boardFile.parseBoard(text, "board", kindsFrom(options));
}

/**
 * The board of a simulation's game, as `makeBoard({ ...setup, game: 7 })`, or else random board number `index` of
 * the request's seed. Board 0 is the one that `play` and `solve` use.
 */
export function makeBoard(request: BoardRequest, index?: number): Board {
  const setup = setupOf(request, ["game", "boards"]);
  if (index === undefined) return boardFor(setup, boardNumberOf(request));
  if (request.game !== undefined)
    throw new InputError("Give makeBoard a game or a board's number, not both.");
  return boardFor(setup, wholeNumber("The board's number", index, 0, LIMITS.games));
}

/** The board with its rules, fit to print and play on. */
export function picture(board: Board, options: Partial<Rules> & { readonly title?: string } = {}): Picture {
  knownKeys("the options", options, ["title", ...RULE_NAMES]);
  return pictureOf(
    boardOf(board),
    rulesOf(options),
    someText("title", options.title ?? "Snakes and ladders"),
  );
}
