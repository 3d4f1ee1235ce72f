import type { Board } from "../board";
import type { Move, MoveEvent } from "../match";

/** What a move came to: the first of these that applies. */
export type MoveOutcome =
  "missed" | "sentHome" | "won" | "caught" | "released" | "waited" | "jumped" | "moved" | "stayed";

/** One move of one game. */
export type MoveRow = { game: number } & Move & {
    /** The name of the kind of square, or `null` for a plain one. */
    fromKind: string | null;
    toKind: string | null;
    /** The pieces that the move added to the token's treasure. */
    gained: number;
    event: MoveOutcome;
    /** How many opponents it sent back to the start. */
    bumped: number;
    /** The square that the move first landed on, before any jump, or `null` if it did not land. */
    landed: number | null;
    landedKind: string | null;
  };

function outcomeOf({ move, heldBefore, leftHold, landings, ruling }: MoveEvent, board: Board): MoveOutcome {
  if (ruling === "missed" || ruling === "thirdLost") return "missed";
  if (ruling === "thirdHome") return "sentHome";
  if (move.to === board.finish) return "won";
  if (landings.length > 0 && move.held !== null) return "caught";
  if (leftHold) return "released";
  if (heldBefore !== null) return "waited";
  if (landings.length > 1) return "jumped";
  return landings.length > 0 ? "moved" : "stayed";
}

export function moveRow(game: number, event: MoveEvent, board: Board): MoveRow {
  // Field by field, since a spread takes longer than the move.
  const { turn, player, roll, from, to, held, treasure } = event.move;
  const landed = event.landings.at(0) ?? null;
  return {
    game,
    turn,
    player,
    roll,
    from,
    to,
    held,
    treasure,
    fromKind: board.kindAt(from)?.name ?? null,
    toKind: board.kindAt(to)?.name ?? null,
    gained: event.gained,
    event: outcomeOf(event, board),
    bumped: event.bumped.length,
    landed,
    landedKind: landed === null ? null : (board.kindAt(landed)?.name ?? null),
  };
}
