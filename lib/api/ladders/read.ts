// Reads configs and boards, from files or from text.
import { knownKeys } from "../../core/check";
import { isFile, readText } from "../../core/files.node";
import type { Board } from "../../games/ladders/board";
import type { Config } from "../../games/ladders/config";
import * as boardFile from "../../games/ladders/files/board-file";
import * as configFile from "../../games/ladders/files/config-file";
import type { SetupRequest } from "../../games/ladders/setup";
import type { Kind } from "../../games/ladders/squares/kind";
import { kindsIn, kindsWith } from "../../games/ladders/squares/kinds";
import { loadPlugins } from "../plugins";
import { type Call, checkRequestBeforeReading, hasUnknownOption } from "./check-options";

/** The user's own squares that a file may name: given here, or exported by plug-in files. */
export interface ReadOptions {
  readonly kinds?: readonly Kind[];
  readonly plugins?: readonly string[];
}

export interface ReadBoardOptions extends ReadOptions {
  /** The last square, for a file that does not say, such as a list of pairs. */
  readonly finish?: number;
}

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

/** A path is one line that has a data file's ending, or that names an existing file. Other text is contents. */
function isPath(given: unknown): given is string {
  return (
    typeof given === "string" &&
    !given.includes("\n") &&
    (/^[^#]*\.(txt|csv|tsv|cfg|json)$/i.test(given) || isFile(given))
  );
}

/** The request with its config or board read, if it gives the path of one. */
export function withFilesRead<Request extends SetupRequest>(request: Request, call: Call): Request {
  const { config, board, kinds, finish } = request ?? {};
  if (isPath(config)) return { ...request, config: readConfig(config, { kinds }) };
  // Each call refuses an unknown option with its own advice, and needs no board to do so.
  if (!isPath(board) || hasUnknownOption(request, call)) return request;
  checkRequestBeforeReading(request, call);
  return { ...request, board: readBoard(board, { kinds, finish }) };
}
