// How every view names squares, players and what stands on the board.
import { decimal, printable } from "../../../core/format";
import type { Colours, Screen } from "../../../core/screen";
import type { Board, Component } from "../board";
import { isJump, ladder } from "../squares/jumps";
import { labelOf } from "../squares/kind";
import { BUILT_IN } from "../squares/kinds";
import type { Layout } from "./layout";

export interface BoardScreen extends Screen {
  /** `rows` by default. */
  readonly layout?: Layout;
}

/** What a square means to a player, which decides its colour. */
export type Role = "aid" | "obstacle" | "delay" | "pot" | "own";

export function roleOf({ kind, numbers: [factor] }: Component): Role {
  if (!BUILT_IN.includes(kind)) return "own";
  if (isJump(kind)) return kind === ladder ? "aid" : "obstacle";
  if (kind.misses) return "delay";
  if (!kind.hold) return "pot";
  return factor > 0 ? "aid" : factor < 0 ? "obstacle" : "delay";
}

/** Aids are cyan and not green, since many people cannot tell green from red. */
export function paintRole(role: Role, colours: Colours): (text: string) => string {
  return {
    aid: colours.cyan,
    obstacle: colours.red,
    delay: String,
    pot: colours.yellow,
    own: colours.magenta,
  }[role];
}

export const BARE_BOARD: string = "The board is empty: it has no holds, pots, ladders or snakes.";

/** Its (row,column) or, on a zigzag board, its number. */
export function placeName(board: Board, square: number, layout?: Layout): string {
  return layout === "zigzag" ? String(square) : `(${board.position(square).join(",")})`;
}

/** As `placeName`, where a bare number could be taken for something else. */
export function placeInFull(board: Board, square: number, layout?: Layout): string {
  return layout === "zigzag" ? `square ${square}` : placeName(board, square);
}

export function playerName(player: number): string {
  return `P${player + 1}`;
}

/** The seats that a table lists: the first twelve, and the last. */
export function seatsShown(players: number): number[] {
  return [...Array(players).keys()].filter((seat) => seat < 12 || seat === players - 1);
}

export function pieces(count: number): string {
  return `${decimal(count)} ${Math.abs(count) === 1 ? "piece" : "pieces"}`;
}

export function nextMoves(count: number): string {
  return count === 1 ? "the next move" : `the next ${decimal(count)} moves`;
}

export function labelOn(board: Board, { kind, numbers }: Component, stock: number, layout?: Layout): string {
  if (isJump(kind))
    return `${kind.name[0]}→${layout === "zigzag" ? numbers[0] : board.position(numbers[0]).join(",")}`;
  return printable(labelOf(kind, numbers, stock));
}
