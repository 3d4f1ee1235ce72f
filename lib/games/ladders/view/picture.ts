// Lays out the page: the title, the board, and the rules beneath it.
import type { Picture } from "../../../charts/picture";
import { evenLines, linesOf } from "../../../charts/text";
import { COLOURS, FONT } from "../../../charts/theme";
import { InputError } from "../../../core/errors";
import { decimal, escapeMarkup, printable } from "../../../core/format";
import type { Row } from "../../../core/rows";
import type { Board } from "../board";
import type { DieSpec } from "../dice";
import type { Rules } from "../rules";
import { Stocks } from "../stocks";
import { type Layout, usualLayout } from "./layout";
import { CELL, GridDrawing, type Mark } from "./picture-grid";
import { keyFor } from "./picture-key";
import { BOLD_WIDTH, fittingSize, rounded, svgText } from "./picture-text";

export interface PictureOptions {
  readonly layout?: Layout;
  /** Named in the rules, if given. */
  readonly die?: DieSpec;
  /** By square. With marks, the other squares are left white. */
  readonly marks?: ReadonlyMap<number, Mark>;
  /** Paragraphs to print in place of the rules. */
  readonly key?: readonly string[];
}

/** Some SVG elements, and how far down the page they reach. */
interface Part {
  readonly elements: string[];
  readonly bottom: number;
}

const MOST_SQUARES_DRAWN = 10_000;
const MARGIN = 24;
/** Every board is scaled to fit this much room, so that it fills a sheet of paper and its rules stay legible. */
const ROOM = { width: 10 * CELL, height: 11.5 * CELL };
const MOST_ZOOM = 2.5;
const CENTRE = MARGIN + ROOM.width / 2;

/** Refuses a board that is too large for a picture. */
export function checkDrawable(board: Board): Board {
  if (board.squares <= MOST_SQUARES_DRAWN) return board;
  throw new InputError(
    `The limit for a picture is ${decimal(MOST_SQUARES_DRAWN)} squares; this board has ${decimal(board.squares)}.`,
  );
}

function componentRows(board: Board): Row[] {
  return board.components().map(({ square, kind, numbers }) => {
    const [row, column] = board.position(square);
    const fields = kind.fields.map((field, at) => [field.name, numbers[at]]);
    return { square, row, column, kind: kind.name, ...Object.fromEntries(fields) };
  });
}

/** The title is set at size 28 if it fits on one line, at 22 if it fits on two, and otherwise at 16. */
function drawTitle(title: string): Part {
  const linesAt = (size: number): string[] => evenLines(title, BOLD_WIDTH * size, ROOM.width);
  const wanted = linesAt(28).length <= 1 ? 28 : linesAt(22).length <= 2 ? 22 : 16;
  const lines = linesAt(wanted);
  const size = lines.reduce((least, line) => fittingSize(line, least, ROOM.width), wanted);
  const style = { size, fill: COLOURS.ink, bold: true, anchor: "middle" } as const;
  return {
    elements: lines.map((line, at) => svgText([CENTRE, MARGIN + size * (0.8 + 1.25 * at)], line, style)),
    bottom: Math.ceil(MARGIN + 1.25 * size * lines.length + 4),
  };
}

/** A paragraph may begin with a square's label and two spaces. The label is then set in the margin. */
function drawKey(paragraphs: readonly string[], top: number, heading?: string): Part {
  const style = { size: 13, fill: COLOURS.ink };
  const entries = paragraphs.map((each) => /^(\S{1,6}) {2}(.*)/.exec(each)?.slice(1) ?? ["•", each]);
  const indent = entries.some(([label]) => label !== "•") ? 50 : 18;
  const elements = heading ? [svgText([MARGIN, top + 15], heading, { ...style, size: 15, bold: true })] : [];
  let bottom = top + (heading ? 20 : 0);
  for (const [label, words] of entries) {
    const size = fittingSize(label, style.size, indent - 8);
    elements.push(
      svgText([MARGIN + indent - 8, bottom + 18], label, { ...style, size, bold: true, anchor: "end" }),
    );
    for (const line of linesOf(words, style.size, ROOM.width - indent))
      elements.push(svgText([MARGIN + indent, (bottom += 18)], line, style));
    bottom += 2;
  }
  return { elements, bottom };
}

/** The board with its rules, fit to print and play on. */
export function pictureOf(
  board: Board,
  rules: Rules,
  title: string,
  { layout = usualLayout(board), die, marks, key }: PictureOptions = {},
): Picture {
  checkDrawable(board);
  const heading = drawTitle(printable(title));
  const grid = new GridDrawing(board, new Stocks(board), layout, marks);
  const zoom = Math.min(MOST_ZOOM, ROOM.width / grid.width, ROOM.height / grid.height);
  const [left, top] = [CENTRE - (zoom * grid.width) / 2, heading.bottom + 8];
  const below = top + zoom * grid.height + 14;
  const beneath = key ? drawKey(key, below) : drawKey(keyFor(board, rules, die), below, "How to play");
  const [width, height] = [ROOM.width + 2 * MARGIN, Math.ceil(beneath.bottom + MARGIN)];
  // A large board is shrunk to fit the page. On a screen the whole page is enlarged again, so that it can be read.
  const shown = (length: number): number => Math.round(length / Math.min(1, zoom));
  const svg = [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${shown(width)}" height="${shown(height)}" viewBox="0 0 ${width} ${height}" font-family="${FONT}" role="img">`,
    `<title>${escapeMarkup(printable(title))}</title>`,
    `<rect width="${width}" height="${height}" fill="${COLOURS.paper}"/>`,
    ...heading.elements,
    `<g transform="translate(${rounded(left)} ${top}) scale(${zoom.toPrecision(5)})">`,
    ...grid.elements(),
    "</g>",
    ...beneath.elements,
    "</svg>\n",
  ].join("\n");
  return { svg, title, headingHeight: shown(heading.bottom), rows: componentRows(board) };
}
