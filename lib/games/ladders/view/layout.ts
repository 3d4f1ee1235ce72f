// Where each square stands in a picture or on the map. `board.position` is the same under every layout.
import { oneOf } from "../../../core/check";
import type { Board } from "../board";
import { isJump } from "../squares/jumps";

/** `rows` runs from the top left like a page of text; `zigzag` from the bottom left, to and fro. */
export type Layout = "rows" | "zigzag";

export function checkLayout(given: unknown): Layout | undefined {
  return given === undefined ? undefined : oneOf("layout", given, ["zigzag", "rows"]);
}

export interface Grid {
  readonly rows: number;
  readonly columns: number;
  /** The lowest square on the grid. It is 1 where a start of 0 stands apart, below the bottom left corner. */
  readonly first: number;
  /** Counted from the top left. */
  cellOf(square: number): [row: number, column: number];
  /** It is past the finish where the last row is not full. */
  squareAt(row: number, column: number): number;
}

/** A picture's layout, if none is asked for. Only in a zigzag do ladders climb. */
export function usualLayout(board: Board): Layout {
  return board.kindsInUse().some(isJump) ? "zigzag" : "rows";
}

function rowsGrid(board: Board): Grid {
  return {
    rows: Math.ceil(board.squares / board.width),
    columns: Math.min(board.width, board.squares),
    first: board.start,
    cellOf: (square) => board.position(square),
    squareAt: (row, column) => board.start + row * board.width + column,
  };
}

function zigzagGrid({ start, finish, width }: Board): Grid {
  const first = Math.max(start, 1);
  const squares = finish - first + 1;
  // By default squares 0 to 100 are 11 wide, since there are 101. Here the start is off the grid, so 10 will do.
  const columns = start === 0 && squares === (width - 1) ** 2 ? width - 1 : Math.min(width, squares);
  const rows = Math.ceil(squares / columns);
  const mirrored = (level: number, column: number): number => (level % 2 ? columns - 1 - column : column);
  return {
    rows,
    columns,
    first,
    cellOf(square) {
      if (square < first) return [rows, 0];
      const level = Math.floor((square - first) / columns);
      return [rows - 1 - level, mirrored(level, (square - first) % columns)];
    },
    squareAt: (row, column) => first + (rows - 1 - row) * columns + mirrored(rows - 1 - row, column),
  };
}

export function gridFor(board: Board, layout: Layout): Grid {
  return layout === "zigzag" ? zigzagGrid(board) : rowsGrid(board);
}
