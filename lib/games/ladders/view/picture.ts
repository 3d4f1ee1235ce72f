import type { Picture } from "../../../charts/picture";
import { COLOURS, FONT } from "../../../charts/theme";
import { InputError } from "../../../core/errors";
import { decimal, escapeMarkup, printable } from "../../../core/format";
import type { Row } from "../../../core/rows";
import { wrap } from "../../../core/table";
import type { Board } from "../board";
import type { Rules } from "../rules";
import { isJump, ladder } from "../squares/jumps";
import { Stocks } from "../stocks";
import { drawLadder, drawSnake, type Point } from "./picture-jumps";
import { keyFor } from "./picture-key";
import { labelOn, type Role, roleOf } from "./words";

const MOST_SQUARES_DRAWN = 10_000;
const CELL = 68;
const MARGIN = 24;
const LEAST_WIDTH = 480;

export const LOOKS: Readonly<Record<Role | "plain" | "end", { fill: string; ink: string }>> = {
  aid: { fill: "#d6eaf7", ink: "#005a8d" },
  obstacle: { fill: "#fbdfcd", ink: "#a34700" },
  delay: { fill: "#e4e7eb", ink: COLOURS.ink },
  pot: { fill: "#fdf3c4", ink: "#6f5200" },
  own: { fill: "#f4e0ec", ink: "#8a3a68" },
  plain: { fill: COLOURS.paper, ink: COLOURS.ink },
  end: { fill: COLOURS.ink, ink: COLOURS.paper },
};

function text([x, y]: Point, size: number, fill: string, words: string, more: string = ""): string {
  return `<text x="${x}" y="${y}" font-size="${size}" fill="${fill}"${more}>${escapeMarkup(words)}</text>`;
}

/** A square's background and its writing, apart, so that ladders and snakes can pass between them. */
function drawSquare(
  board: Board,
  square: number,
  stocks: Stocks,
  [x, y]: Point,
): { under: string; over: string } {
  const component = board.tileAt(square);
  const end = square === board.start ? "START" : square === board.finish ? "FINISH" : "";
  const { fill, ink } = LOOKS[component ? roleOf(component) : end ? "end" : "plain"];
  const under = `<rect x="${x}" y="${y}" width="${CELL}" height="${CELL}" fill="${fill}" stroke="${COLOURS.axis}"/>`;
  // An outline in the square's own colour keeps small writing legible where a ladder or snake crosses it.
  const halo = ` stroke="${fill}" stroke-width="3" stroke-linejoin="round" paint-order="stroke"`;
  let over = text([x + 5, y + 14], 11, end ? ink : COLOURS.muted, String(square), halo);
  if (component && isJump(component.kind)) {
    over += text(
      [x + CELL - 4, y + CELL - 6],
      11,
      ink,
      `to ${component.numbers[0]}`,
      ` text-anchor="end" font-weight="bold"${halo}`,
    );
  } else if (component || end) {
    const label = component ? labelOn(board, component, stocks.on(component)) : end;
    const size = Math.min(16, Math.floor((CELL - 6) / (0.74 * label.length)));
    over += text(
      [x + CELL / 2, y + CELL / 2 + 8],
      size,
      ink,
      label,
      ' text-anchor="middle" font-weight="bold"',
    );
  }
  return { under, over };
}

export function shapeOf(board: Board): { rows: number; columns: number } {
  return { rows: Math.ceil(board.squares / board.width), columns: Math.min(board.width, board.squares) };
}

function drawGrid(board: Board, stocks: Stocks, [left, top]: Point): string[] {
  const corner = (square: number, inset: number = 0): Point => {
    const [row, column] = board.position(square);
    return [left + column * CELL + inset, top + row * CELL + inset];
  };
  const squares = Array.from({ length: board.squares }, (_, at) => board.start + at).map((square) =>
    drawSquare(board, square, stocks, corner(square)),
  );
  const jumps = board
    .components()
    .filter(({ kind }) => isJump(kind))
    .map(({ kind, square, numbers: [to] }) =>
      (kind === ladder ? drawLadder : drawSnake)(corner(square, CELL / 2), corner(to, CELL / 2)),
    );
  return [...squares.map(({ under }) => under), ...jumps, ...squares.map(({ over }) => over)];
}

/** The squares alone, from edge to edge, with `stocks` left in the pots: for a page to stretch and lay tokens on. */
export function gridOf(board: Board, stocks: Stocks): string {
  const { rows, columns } = shapeOf(board);
  const open = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${CELL * columns} ${CELL * rows}" font-family="${FONT}">`;
  return `${open}${drawGrid(board, stocks, [0, 0]).join("")}</svg>`;
}

function componentRows(board: Board): Row[] {
  return board.components().map(({ square, kind, numbers }) => {
    const [row, column] = board.position(square);
    const fields = kind.fields.map((field, at) => [field.name, numbers[at]]);
    return { square, row, column, kind: kind.name, ...Object.fromEntries(fields) };
  });
}

/** The board with its rules, fit to print and play on. */
export function pictureOf(board: Board, rules: Rules, title: string): Picture {
  if (board.squares > MOST_SQUARES_DRAWN) {
    throw new InputError(
      `The limit for a picture is ${decimal(MOST_SQUARES_DRAWN)} squares; this board has ${decimal(board.squares)}.`,
    );
  }
  const gridWidth = CELL * shapeOf(board).columns;
  const inner = Math.max(gridWidth, LEAST_WIDTH);
  const heading = wrap(printable(title), Math.floor(inner / 11.5)).split("\n");
  const top = MARGIN + 10 + 22 * heading.length;
  const key = keyFor(board, rules).flatMap((sentence) => wrap(sentence, Math.floor(inner / 6.6)).split("\n"));
  const keyTop = top + CELL * shapeOf(board).rows + 26;
  const [width, height] = [inner + 2 * MARGIN, keyTop + 18 * key.length];
  const svg = [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" font-family="${FONT}" role="img">`,
    `<title>${escapeMarkup(printable(title))}</title>`,
    `<rect width="${width}" height="${height}" fill="${COLOURS.paper}"/>`,
    ...heading.map((line, at) =>
      text([MARGIN, MARGIN + 14 + 22 * at], 17, COLOURS.ink, line, ' font-weight="bold"'),
    ),
    ...drawGrid(board, new Stocks(board), [MARGIN + (inner - gridWidth) / 2, top]),
    ...key.map((line, at) =>
      text([MARGIN, keyTop + 18 * at], 12, COLOURS.ink, line, ' xml:space="preserve"'),
    ),
    "</svg>\n",
  ].join("\n");
  return { svg, title, headingHeight: top - 6, rows: componentRows(board) };
}
