// Where a game's boards come from, and what can be said about them before any is played.
import type { Board } from "./board";
import { type Config, countsOf } from "./config";
import type { Spread } from "./scatter";
import type { Kind } from "./squares/kind";
import { BUILT_IN } from "./squares/kinds";
import { potA } from "./squares/pot-a";
import { potB } from "./squares/pot-b";

interface RandomBoards {
  readonly config: Config;
  readonly size: number;
  readonly spread: Spread;
}

export type Source = RandomBoards | { readonly board: Board };

export function squaresOf(source: Source): number {
  return "board" in source ? source.board.squares : source.size ** 2;
}

/** How many squares each line of the config gets. The start and the finish get nothing. */
function countsByLine({ config, size }: RandomBoards): number[] {
  return countsOf(config, size ** 2 - 2);
}

/** The kinds on the board, or all that the config names. */
export function kindsUsedBy(source: Source): Kind[] {
  return "board" in source
    ? source.board.kindsInUse()
    : [...new Set(source.config.lines.map((line) => line.kind))];
}

/** Leaves out a config's line whose share is too small to get a square. */
function kindsPlacedBy(source: Source): Kind[] {
  if ("board" in source) return source.board.kindsInUse();
  const counts = countsByLine(source);
  return source.config.lines.filter((_, at) => counts[at] > 0).map((line) => line.kind);
}

/** Whether the board has nothing on it. That is legal, but a failed export gives it too, so the views say so. */
export function isBare(source: Source): boolean {
  return kindsPlacedBy(source).length === 0;
}

/** Whether a token can gain treasure. A user's own kind might give some, so it counts. */
export function hasTreasure(source: Source): boolean {
  return kindsPlacedBy(source).some((kind) => kind === potA || kind === potB || !BUILT_IN.includes(kind));
}

/** How many of a config's ladders and snakes are not on one of its boards, since no length fitted. */
export function jumpsLeftOut(source: Source, board: Board): number {
  if ("board" in source) return 0;
  const dealt = countsByLine(source).reduce((sum, count) => sum + count, 0);
  return dealt - board.components().length;
}
