// Puts a board file's components on its track, and refuses those that cannot stand there.
import type { InputError } from "../../../core/errors";
import type { Component, Track } from "../board";
import { isJump, ladder, snake } from "../squares/jumps";
import type { Line } from "./lines";

export interface Placed extends Component {
  readonly line: Line;
}

function fault({ kind, square, line }: Placed, message: string): InputError {
  return line.fault(`the ${kind.name} on square ${square} ${message}`);
}

function misplacement(
  { square, kind, numbers: [to] }: Component,
  { start, finish }: Track,
): string | undefined {
  const offBoard = `is off the board, which runs from ${start} to ${finish}.`;
  if (square < start || square > finish) return offBoard;
  if (square === start) return "is on the start, which must be empty.";
  if (square === finish) return "is on the finish, which must be empty.";
  if (isJump(kind) && (to < start || to > finish)) return `ends on ${to}, which ${offBoard}`;
  if (kind === ladder && to <= square) return `must go up, but ends on ${to}. Is it a Snake?`;
  if (kind === snake && to >= square) return `must go down, but ends on ${to}. Is it a Ladder?`;
  return undefined;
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

export function refuseCircles(placed: ReadonlyMap<number, Placed>): void {
  const firstReachedFrom = new Map<Placed, Placed>();
  for (const origin of placed.values()) {
    let at: Placed | undefined = origin;
    for (; at && isJump(at.kind) && !firstReachedFrom.has(at); at = placed.get(at.numbers[0])) {
      firstReachedFrom.set(at, origin);
    }
    if (at && firstReachedFrom.get(at) === origin) {
      throw fault(at, `is in a circle of jumps: from ${at.numbers[0]} they lead back to ${at.square}.`);
    }
  }
}
