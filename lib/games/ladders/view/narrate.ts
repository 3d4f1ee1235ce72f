import { signed } from "../../../core/format";
import type { Board } from "../board";
import type { MoveEvent } from "../match";
import { isJump, ladder } from "../squares/jumps";
import { BUILT_IN } from "../squares/kinds";
import { type BoardScreen, paintRole, pieces, placeName, roleOf } from "./words";

function holdName(board: Board, square: number): string {
  const component = board.at(square);
  if (!component) return "";
  const { kind, numbers } = component;
  return BUILT_IN.includes(kind) ? `${kind.name} ${signed(numbers[0])}` : kind.name;
}

/** The squares that the token went through, each in the colour of what sent it on. */
function journey(
  board: Board,
  { move, leftHold, landings }: MoveEvent,
  { colours, layout }: BoardScreen,
): string[] {
  const painted = (square: number, text: string): string => {
    const component = board.at(square);
    return component ? paintRole(roleOf(component), colours)(text) : text;
  };
  const from = placeName(board, move.from, layout);
  if (landings.length === 0) return [`freed from ${holdName(board, move.from)}, and stays on ${from}`];
  const steps = landings.map((square, step) => {
    const to = placeName(board, square, layout);
    if (step === 0) return `${leftHold ? `${painted(move.from, "released")} ` : ""}${from} → ${to}`;
    const kind = board.kindAt(landings[step - 1]);
    const how = isJump(kind) ? (kind === ladder ? "up a ladder" : "down a snake") : `by ${kind?.name}`;
    return `${painted(landings[step - 1], how)} to ${to}`;
  });
  if (move.held !== null)
    steps.push(`${painted(move.to, `held in ${holdName(board, move.to)}`)} with ${move.held}`);
  return steps;
}

/** One line: the player, the roll, and what changed. */
export function narrate(board: Board, event: MoveEvent, screen: BoardScreen): string {
  const { move, heldBefore, leftHold, gained, landings } = event;
  const { colours } = screen;
  const opening = `P${move.player} rolls ${move.roll}: `;
  if (!leftHold && landings.length === 0) return colours.dim(`${opening}No change`);
  const parts = journey(board, event, screen);
  const component = board.at(move.to);
  if (gained !== 0) {
    const verb = gained > 0 ? "gains" : "loses";
    parts.push(`${colours.yellow(`${verb} ${pieces(Math.abs(gained))}`)} (now ${move.treasure})`);
  } else if (component && landings.length > 0 && roleOf(component) === "pot")
    parts.push("the pot pays nothing");
  if (move.to === board.finish) parts.push(colours.bold("the finish!"));
  const isBackAgain = move.to === move.from && move.held === heldBefore && gained === 0;
  return opening + (isBackAgain ? `No change: ${parts.join(", ")}` : parts.join(", "));
}
