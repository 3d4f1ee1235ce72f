import type { Picture } from "../../charts/picture";
import { knownKeys, someText, wholeNumber } from "../../core/check";
import { InputError } from "../../core/errors";
import { type Board, boardOf } from "../../games/ladders/board";
import { LIMITS } from "../../games/ladders/limits";
import { boardNumberOf, type MatchOptions } from "../../games/ladders/match";
import { RULE_NAMES, type Rules } from "../../games/ladders/rules";
import { boardFor, type Setup, setupOf, type SetupRequest } from "../../games/ladders/setup";
import { studyKeysBeside } from "../../games/ladders/study/plan";
import { checkLayout, type Layout } from "../../games/ladders/view/layout";
import { pictureOf } from "../../games/ladders/view/picture";
import { withFilesRead } from "./read";

export interface PictureRequest extends Pick<SetupRequest, "die" | "players" | keyof Rules> {
  readonly title?: string;
  /** `zigzag` for a board with ladders or snakes, and otherwise `rows`. */
  readonly layout?: Layout;
}

export interface BoardRequest extends SetupRequest, Omit<MatchOptions, "rolls"> {}

/** A board with the checked settings that it was made from. They hold the seed, if one was chosen at random. */
export interface DealtBoard {
  readonly board: Board;
  readonly setup: Setup;
}

export function dealBoard(request: BoardRequest, index?: number): DealtBoard {
  const ownKeys = ["game", "boards", ...studyKeysBeside(index ?? request?.game, request)];
  const uses = index === undefined ? ["game", "boards"] : [];
  const setup = setupOf(withFilesRead(request, { takes: ownKeys, uses }), ownKeys);
  if (index !== undefined && request.game !== undefined)
    throw new InputError("Give makeBoard a game or a board's number, not both.");
  const number =
    index === undefined ? boardNumberOf(request) : wholeNumber("The board's number", index, 0, LIMITS.games);
  return { board: boardFor(setup, number), setup };
}

/**
 * The board of a simulation's game, as `makeBoard({ ...setup, game: 7 })`, or else random board number `index` of
 * the request's seed. Board 0 is the one that `play` and `solve` use.
 */
export function makeBoard(request: BoardRequest, index?: number): Board {
  return dealBoard(request, index).board;
}

/** The board with its rules, fit to print and play on. */
export function picture(board: Board, options: PictureRequest = {}): Picture {
  knownKeys("the options", options, ["title", "layout", "die", "players", ...RULE_NAMES]);
  const given = Object.entries(options).filter(([, value]) => value !== undefined && value !== null);
  const { title = "Snakes and ladders", layout, ...settings }: PictureRequest = Object.fromEntries(given);
  const { rules, die } = setupOf({ ...settings, board: boardOf(board) });
  return pictureOf(board, rules, someText("title", title), { layout: checkLayout(layout), die });
}
