import type { Game } from "../../game";
import { gridOf, LOOKS, shapeOf } from "../../view/picture";
import { roleOf } from "../../view/words";

/** With more rows or columns than this, labels would be too small to read. */
const MOST_LABELLED = 16;

/** A board as SVG or, when it is large, as one RGBA pixel for each square. */
export type Drawing = { readonly rows: number; readonly columns: number } & (
  { readonly svg: string } | { readonly pixels: Uint8ClampedArray }
);

export function isLabelled({ board }: Game): boolean {
  const { rows, columns } = shapeOf(board);
  return Math.max(rows, columns) <= MOST_LABELLED;
}

export function drawingOf(game: Game): Drawing {
  const { board } = game;
  const shape = shapeOf(board);
  if (isLabelled(game)) return { ...shape, svg: gridOf(board, game.stocks) };
  const pixels = new Uint8ClampedArray(4 * shape.rows * shape.columns);
  const view = new DataView(pixels.buffer);
  const paint = (square: number, colour: string): void =>
    view.setUint32(4 * (square - board.start), parseInt(`${colour.slice(1)}ff`, 16));
  for (const component of board.components()) paint(component.square, LOOKS[roleOf(component)].fill);
  for (const end of [board.start, board.finish]) paint(end, LOOKS.end.fill);
  return { ...shape, pixels };
}
