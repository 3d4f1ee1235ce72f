// Changes to single components of a board.
import { InputError } from "../../core/errors";
import type { Board, Component } from "./board";
import { findCircle, misplacement } from "./board-check";
import { isJump } from "./squares/jumps";
import type { Kind } from "./squares/kind";
import { potA } from "./squares/pot-a";
import { potB } from "./squares/pot-b";

/** An addition has no `before`, and a removal no `after`. */
export interface Edit {
  readonly before?: Component;
  readonly after?: Component;
}

/** Whether a kind can change how long a game takes. A pot only pays, but any other may move or delay a token. */
export function canChangeLength(kind: Kind): boolean {
  return kind !== potA && kind !== potB;
}

/** `Snake 87 → 24`, `Hold 12 (factor -2)`. */
export function componentName({ kind, square, numbers }: Component): string {
  if (isJump(kind)) return `${kind.name} ${square} → ${numbers[0]}`;
  const fields = kind.fields.map((field, at) => `${field.name} ${numbers[at]}`);
  return `${kind.name} ${square}${fields.length > 0 ? ` (${fields.join(", ")})` : ""}`;
}

/** A copy of the board with the edits made. It is refused if a board file with them would be. */
export function edited(original: Board, edits: readonly Edit[]): Board {
  const board = original.copy();
  const fault = ({ kind, square }: Component, problem: string): InputError =>
    new InputError(`The ${kind.name} on square ${square} ${problem}`);
  for (const { before } of edits) if (before) board.clear(before.square);
  const placed = edits.flatMap(({ after }) => after ?? []);
  for (const component of placed) {
    const rival = board.kindAt(component.square);
    const problem = rival
      ? `shares it with a ${rival.name}. A square holds one thing.`
      : misplacement(component, board);
    if (problem) throw fault(component, problem);
    board.put(component.square, component.kind, component.numbers);
  }
  const circle = findCircle(
    board,
    placed.map(({ square }) => square),
  );
  if (circle) throw fault(circle.at, circle.problem);
  return board;
}
