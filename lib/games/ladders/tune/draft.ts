import type { Board, Component } from "../board";
import { misplacement } from "../board-check";
import { isJump, ladder } from "../squares/jumps";

/** A component as a config describes it: a jump by its length, not by its far end. */
function asDealt(component: Component): Component {
  const { kind, square, numbers } = component;
  return isJump(kind) ? { kind, square, numbers: [Math.abs(numbers[0] - square)] } : component;
}

/** A board that is being changed. As on a dealt one, each jump ends on the board, and not on another jump. */
export class Draft {
  /** Where jumps end. No square is ever taken out, so a good change may be refused, but a bad one is never allowed. */
  private readonly jumpEnds: Set<number>;

  constructor(readonly board: Board) {
    this.jumpEnds = new Set(board.components().flatMap(({ kind, numbers }) => (isJump(kind) ? numbers : [])));
  }

  at(square: number): Component | undefined {
    const component = this.board.at(square);
    return component && asDealt(component);
  }

  /** Clears the squares and places the components, whose jumps are given by length. If a jump does not fit, nothing changes. */
  replace(squares: readonly number[], dealt: readonly Component[]): void {
    const { board, jumpEnds } = this;
    const placed = dealt.map(({ kind, square, numbers }) => ({
      kind,
      square,
      numbers: isJump(kind) ? [square + (kind === ladder ? 1 : -1) * numbers[0]] : numbers,
    }));
    const jumps = placed.filter(({ kind }) => isJump(kind));
    const fits = (jump: Component): boolean => {
      const [to] = jump.numbers;
      const isChained = jumpEnds.has(jump.square) || isJump(board.kindAt(to)) || squares.includes(to);
      return !isChained && !misplacement(jump, board);
    };
    if (!jumps.every(fits)) return;
    for (const square of squares) board.clear(square);
    for (const { square, kind, numbers } of placed) board.put(square, kind, numbers);
    for (const { numbers } of jumps) jumpEnds.add(numbers[0]);
  }

  swap(one: number, other: number): void {
    const moved = (from: number, square: number): Component[] => {
      const component = this.at(from);
      return component ? [{ ...component, square }] : [];
    };
    this.replace([one, other], [...moved(other, one), ...moved(one, other)]);
  }
}
