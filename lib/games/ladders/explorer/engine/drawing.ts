import { FONT } from "../../../../charts/theme";
import type { Game } from "../../game";
import { gridFor } from "../../view/layout";
import { GridDrawing, LOOKS } from "../../view/picture-grid";
import { roleOf } from "../../view/words";

/** With more rows or columns than this, labels would be too small to read. */
const MOST_LABELLED = 16;

/** A board as SVG or, when it is large, as one RGBA pixel for each square. */
export type Drawing = { readonly rows: number; readonly columns: number } & (
  { readonly svg: string } | { readonly pixels: Uint8ClampedArray }
);

export function isLabelled({ board }: Game): boolean {
  const { rows, columns } = gridFor(board, "rows");
  return Math.max(rows, columns) <= MOST_LABELLED;
}

/** The squares alone, with no margin, so that the page can stretch them and lay tokens on them. */
function svgOf({ board, stocks }: Game): string {
  const grid = new GridDrawing(board, stocks, "rows");
  const open = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${grid.width} ${grid.height}" font-family="${FONT}">`;
  return `${open}${grid.elements().join("")}</svg>`;
}

function pixelsOf({ board }: Game, cells: number): Uint8ClampedArray {
  const pixels = new Uint8ClampedArray(4 * cells);
  const view = new DataView(pixels.buffer);
  const paint = (square: number, colour: string): void =>
    view.setUint32(4 * (square - board.start), parseInt(`${colour.slice(1)}ff`, 16));
  for (const component of board.components()) paint(component.square, LOOKS[roleOf(component)].fill);
  for (const end of [board.start, board.finish]) paint(end, LOOKS.end.fill);
  return pixels;
}

export function drawingOf(game: Game): Drawing {
  const { rows, columns } = gridFor(game.board, "rows");
  return {
    rows,
    columns,
    ...(isLabelled(game) ? { svg: svgOf(game) } : { pixels: pixelsOf(game, rows * columns) }),
  };
}
