// Puts a board file's components on its track, and refuses those that cannot stand there.
import type { InputError } from "../../../core/errors";
import type { Board, Component, Track } from "../board";
import { findCircle, misplacement } from "../board-check";
import type { Line } from "./lines";

export interface Placed extends Component {
  readonly line: Line;
}

function fault({ kind, square, line }: Placed, message: string): InputError {
  return line.fault(`the ${kind.name} on square ${square} ${message}`);
}

/** `placed` holds the components so far, by square. */
export function place(component: Placed, track: Track, placed: Map<number, Placed>): void {
  const rival = placed.get(component.square);
  const problem = rival
    ? `shares it with the ${rival.kind.name} of line ${rival.line.number}. A square holds one thing.`
    : misplacement(component, track);
  if (problem) throw fault(component, problem);
  placed.set(component.square, component);
}

export function refuseCircles(board: Board, placed: ReadonlyMap<number, Placed>): void {
  const circle = findCircle(board, placed.keys());
  if (circle) throw fault(placed.get(circle.at.square)!, circle.problem);
}
