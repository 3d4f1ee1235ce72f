import { decimal, listed, signed } from "../../../core/format";
import type { Board } from "../board";
import type { MoveEvent } from "../match";
import { isJump, ladder } from "../squares/jumps";
import { BUILT_IN } from "../squares/kinds";
import { type BoardScreen, nextMoves, paintRole, pieces, placeName, playerName, roleOf } from "./words";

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

/** Why a house rule left everything as it was. */
function reasonOf({ ruling, misses }: MoveEvent): string {
  switch (ruling) {
    case "missed":
      return `: a missed move${misses > 0 ? `, with ${decimal(misses)} more to miss` : ""}`;
    case "thirdLost":
      return ": the third in a row is lost";
    case "thirdHome":
      return ": the third in a row, but it is on the start already";
    case "notEntered":
      return ": not the roll that leaves the start";
    default:
      return "";
  }
}

/** What happened on the square where the token stopped. */
function outcomes(board: Board, event: MoveEvent, { colours, layout }: BoardScreen): string[] {
  const { move, gained, landings, bumped, misses } = event;
  const landedOn = landings.length > 0 ? board.at(move.to) : undefined;
  const parts: string[] = [];
  if (gained !== 0) {
    const verb = gained > 0 ? "gains" : "loses";
    parts.push(`${colours.yellow(`${verb} ${pieces(Math.abs(gained))}`)} (now ${move.treasure})`);
  } else if (landedOn && roleOf(landedOn) === "pot") parts.push("the pot pays nothing");
  if (bumped.length > 0) {
    const start = placeName(board, board.start, layout);
    parts.push(colours.red(`bumps ${listed(bumped.map(playerName))} back to ${start}`));
  }
  if (landedOn?.kind.misses)
    parts.push(misses > 0 ? `and misses ${nextMoves(misses)}` : `and stops on a ${landedOn.kind.name}`);
  if (move.to === board.finish) parts.push(colours.bold("the finish!"));
  return parts;
}

/** One line: the player, the roll, and what changed. */
export function narrate(board: Board, event: MoveEvent, screen: BoardScreen): string {
  const { move, heldBefore, leftHold, gained, landings, ruling, bumped, misses } = event;
  const { colours, layout } = screen;
  const opening = `P${move.player} rolls ${move.roll}: `;
  const again = event.movesAgain ? "; moves again" : "";
  if (ruling === "thirdHome" && move.from !== move.to) {
    const [start, from] = [board.start, move.from].map((square) => placeName(board, square, layout));
    return `${opening}the third in a row, so ${colours.red(`back to ${start} from ${from}`)}`;
  }
  if (!leftHold && landings.length === 0) return colours.dim(`${opening}No change${reasonOf(event)}${again}`);
  const story = [...journey(board, event, screen), ...outcomes(board, event, screen)].join(", ");
  const isBackAgain =
    move.to === move.from && move.held === heldBefore && gained === 0 && bumped.length + misses === 0;
  return opening + (isBackAgain ? `No change: ${story}` : story) + again;
}
