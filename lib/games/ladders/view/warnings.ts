// Warnings about a board that cannot be played as its author meant.
import { decimal, listed } from "../../../core/format";
import type { Play, Wall } from "../blocked";
import type { Board } from "../board";
import { dieWords } from "../dice";
import type { Layout } from "./layout";
import { placeName } from "./words";

export function wallWarning(board: Board, { furthest, furthestFree }: Wall, layout?: Layout): string {
  const where = (square: number): string =>
    `${layout === "zigzag" ? "" : `${placeName(board, square)}, `}square ${square}`;
  const beyond = furthest > furthestFree ? `, or held past ${where(furthest)}` : "";
  const wall = `No token can stand free past ${where(furthestFree)}${beyond}`;
  return `Warning: this board is blocked by a wall, so nobody can finish. ${wall}.`;
}

/** `squares` are in rising order. Only the last few are named. */
export function strandingWarning(squares: readonly number[], { die, rules, players }: Play): string {
  const named = squares.slice(-4).map(String);
  const where = listed(squares.length > named.length ? [...named, "some before"] : named, "or");
  const rescue = rules.bump && players > 1 ? ", unless it is bumped" : "";
  const advice = {
    stay: "Try --overshoot bounce or --overshoot win.",
    bounce: "Try --overshoot win.",
    win: "No --overshoot helps: try another die.",
  }[rules.overshoot];
  return `Warning: with ${dieWords(die)}, a token can be stranded on square ${where}, and never finish${rescue}. ${advice}`;
}

/** For a random board on which some of the config's ladders and snakes did not fit. */
export function leftOutNote(count: number): string {
  const squares = count === 1 ? "1 square stays" : `${decimal(count)} squares stay`;
  return `${squares} empty: no length in the config lets a ladder or snake there end on the board and off another jump.`;
}
