// What makes a board legal, wherever its components come from.
import type { Board, Component, Track } from "./board";
import { isJump, ladder, snake } from "./squares/jumps";

/** Why the component cannot stand where it does, as the end of a sentence about it. */
export function misplacement(
  { square, kind, numbers: [to] }: Component,
  { start, finish }: Track,
): string | undefined {
  const offBoard = `is off the board, which runs from ${start} to ${finish}.`;
  if (square < start || square > finish) return offBoard;
  if (square === start) return "is on the start, which must be empty.";
  if (square === finish) return "is on the finish, which must be empty.";
  if (isJump(kind) && (to < start || to > finish)) return `ends on ${to}, which ${offBoard}`;
  const guess = (other: string): string => (to === square ? "That is its own square." : `Is it a ${other}?`);
  if (kind === ladder && to <= square) return `must go up, but ends on ${to}. ${guess("Snake")}`;
  if (kind === snake && to >= square) return `must go down, but ends on ${to}. ${guess("Ladder")}`;
  return undefined;
}

/**
 * Follows the jumps from each of `origins`. If they go round in a circle, gives a jump in it and the end of a
 * sentence about it.
 */
export function findCircle(
  board: Board,
  origins: Iterable<number>,
): { readonly at: Component; readonly problem: string } | undefined {
  const firstReachedFrom = new Map<number, number>();
  for (const origin of origins) {
    let at = board.tileAt(origin);
    for (; at && isJump(at.kind) && !firstReachedFrom.has(at.square); at = board.tileAt(at.numbers[0])) {
      firstReachedFrom.set(at.square, origin);
    }
    if (at && firstReachedFrom.get(at.square) === origin) {
      return {
        at,
        problem: `is in a circle of jumps: from ${at.numbers[0]} they lead back to ${at.square}.`,
      };
    }
  }
  return undefined;
}
