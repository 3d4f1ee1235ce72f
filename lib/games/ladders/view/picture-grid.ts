// Draws a board's squares, with its ladders and snakes.
import { COLOURS } from "../../../charts/theme";
import { printable } from "../../../core/format";
import type { Board } from "../board";
import { isJump, ladder, snake } from "../squares/jumps";
import type { Stocks } from "../stocks";
import { type Grid, gridFor, type Layout } from "./layout";
import { drawLadder, drawSnakes, type Paint } from "./picture-jumps";
import { fittingSize, textOnPatch, type Point, svgText } from "./picture-text";
import { labelOn, type Role, roleOf } from "./words";

export const CELL: number = 68;
/** A start that is off the grid is a box below it. */
const START_BOX = { gap: 12, width: CELL, height: 44 };

export const LOOKS: Readonly<Record<Role | "plain" | "end", { fill: string; ink: string }>> = {
  aid: { fill: "#d6eaf7", ink: "#005a8d" },
  obstacle: { fill: "#fbdfcd", ink: "#a34700" },
  delay: { fill: "#e4e7eb", ink: COLOURS.ink },
  pot: { fill: "#fdf3c4", ink: "#6f5200" },
  own: { fill: "#f4e0ec", ink: "#8a3a68" },
  plain: { fill: COLOURS.paper, ink: COLOURS.ink },
  end: { fill: COLOURS.ink, ink: COLOURS.paper },
};
/** The fill of every second plain square in a zigzag. */
const CHEQUER = "#e8f4df";
const GOLD = "#ffd24a";
const STAR = "M0 -14L4.1 -5.7L13.3 -4.3L6.7 2.2L8.2 11.3L0 7L-8.2 11.3L-6.7 2.2L-13.3 -4.3L-4.1 -5.7Z";

/** A tint for a square, and a few characters to print on it. */
export interface Mark {
  readonly fill?: string;
  readonly note?: string;
  /** For the ladder or snake that begins there. */
  readonly jump?: Paint;
}

export class GridDrawing {
  readonly width: number;
  readonly height: number;
  private readonly grid: Grid;
  private readonly hasJumps: boolean;

  constructor(
    private readonly board: Board,
    private readonly stocks: Stocks,
    private readonly layout: Layout,
    private readonly marks?: ReadonlyMap<number, Mark>,
  ) {
    this.grid = gridFor(board, layout);
    this.hasJumps = board.kindsInUse().some(isJump);
    this.width = CELL * this.grid.columns;
    this.height = CELL * this.grid.rows + (this.isStartApart ? START_BOX.gap + START_BOX.height : 0);
  }

  /** SVG elements, from (0, 0). Ladders and snakes pass over the squares and under their writing. */
  elements(): string[] {
    const { first } = this.grid;
    const squares = Array.from({ length: this.board.finish - first + 1 }, (_, at) => first + at);
    const jumps = (kind: typeof ladder): [from: Point, to: Point, paint?: Paint][] =>
      this.board
        .components()
        .filter((component) => component.kind === kind)
        .map(({ square, numbers: [to] }) => [
          this.centre(square),
          this.jumpEnd(to),
          this.marks?.get(square)?.jump,
        ]);
    return [
      ...squares.map((square) => this.background(square)),
      ...(this.layout === "zigzag" ? this.walls(squares) : []),
      ...(this.isStartApart ? [this.startBox()] : []),
      ...jumps(ladder).map(([from, to, paint]) => drawLadder(from, to, paint)),
      ...drawSnakes(jumps(snake)),
      ...squares.map((square) => this.writing(square)),
    ];
  }

  private get isStartApart(): boolean {
    return this.grid.first > this.board.start;
  }

  private corner(square: number): Point {
    const [row, column] = this.grid.cellOf(square);
    return [column * CELL, row * CELL];
  }

  private centre(square: number): Point {
    const [x, y] = this.corner(square);
    return [x + CELL / 2, y + CELL / 2];
  }

  /** A snake that leads to the start box ends above the word START, so as not to hide it. */
  private jumpEnd(square: number): Point {
    const [x, y] = this.centre(square);
    return square < this.grid.first ? [x + 18, y - CELL / 2 + START_BOX.gap + 8] : [x, y];
  }

  private lookOf(square: number): { fill: string; ink: string } {
    const { board, marks } = this;
    if (square === board.start || square === board.finish) return LOOKS.end;
    // Marks use colour to carry their meaning, so the other squares are white.
    if (marks) return { ...LOOKS.plain, fill: marks.get(square)?.fill ?? LOOKS.plain.fill };
    const tile = board.tileAt(square);
    if (tile) return LOOKS[roleOf(tile)];
    return this.layout === "zigzag" && square % 2 ? { ...LOOKS.plain, fill: CHEQUER } : LOOKS.plain;
  }

  private background(square: number): string {
    const [x, y] = this.corner(square);
    return `<rect x="${x}" y="${y}" width="${CELL}" height="${CELL}" fill="${this.lookOf(square).fill}" stroke="${COLOURS.axis}"/>`;
  }

  /** A wall along each side of the path, with an arrow in each gap where it turns up into the next row. */
  private walls(squares: readonly number[]): string[] {
    const { rows, columns, first } = this.grid;
    const walls: string[] = [];
    const arrows: string[] = [];
    for (const square of squares) {
      const [row, column] = this.grid.cellOf(square);
      const [x, y] = this.corner(square);
      const isOpenTo = (down: number, across: number): boolean => {
        const [toRow, toColumn] = [row + down, column + across];
        if (toRow < 0 || toRow >= rows || toColumn < 0 || toColumn >= columns) return false;
        const next = this.grid.squareAt(toRow, toColumn);
        return Math.abs(next - square) === 1 && next <= this.board.finish;
      };
      if (!isOpenTo(-1, 0)) walls.push(`M${x} ${y}h${CELL}`);
      if (!isOpenTo(0, -1)) walls.push(`M${x} ${y}v${CELL}`);
      if (!isOpenTo(0, 1)) walls.push(`M${x + CELL} ${y}v${CELL}`);
      if (row === rows - 1) walls.push(`M${x} ${y + CELL}h${CELL}`);
      if (isOpenTo(1, 0)) arrows.push(`M${x + 13} ${y + CELL - 7}l7 11h-14Z`);
      if (square === first && this.isStartApart) arrows.push(`M${x + CELL / 2} ${y + CELL + 2}l9 11h-18Z`);
    }
    return [
      `<path d="${walls.join("")}" fill="none" stroke="${COLOURS.ink}" stroke-width="2" stroke-linecap="round"/>`,
      `<path d="${arrows.join("")}" fill="${COLOURS.ink}"/>`,
    ];
  }

  private startBox(): string {
    const { gap, width, height } = START_BOX;
    const top = CELL * this.grid.rows + gap;
    const { fill, ink } = LOOKS.end;
    const word = svgText([width / 2, top + height / 2 + 5], "START", {
      size: 14,
      fill: ink,
      bold: true,
      anchor: "middle",
    });
    return `<rect x="0" y="${top}" width="${width}" height="${height}" rx="10" fill="${fill}"/>${word}`;
  }

  private writing(square: number): string {
    const { board } = this;
    const [x, y] = this.corner(square);
    const { fill, ink } = this.lookOf(square);
    const write = (
      at: Point,
      words: string,
      size: number,
      colour: string,
      anchor?: "middle" | "end",
    ): string => {
      const style = { size: fittingSize(words, size, CELL - 10), fill: colour, bold: true, anchor };
      return this.hasJumps ? textOnPatch(at, words, style, fill) : svgText(at, words, style);
    };
    const [middle, foot]: Point[] = [
      [x + CELL / 2, y + CELL / 2 + 8],
      [x + CELL / 2, y + CELL - 7],
    ];
    const tile = board.tileAt(square);
    const note = this.marks?.get(square)?.note;
    const isEnd = square === board.start || square === board.finish;
    const parts = [write([x + 5, y + 16], String(square), 13, isEnd ? ink : COLOURS.ink)];
    if (square === board.start) parts.push(write(middle, "START", 14, ink, "middle"));
    else if (square === board.finish) {
      parts.push(`<path transform="translate(${x + CELL / 2} ${y + CELL / 2})" d="${STAR}" fill="${GOLD}"/>`);
      parts.push(write(foot, "FINISH", 13, ink, "middle"));
    } else if (tile && !isJump(tile.kind))
      parts.push(write(middle, labelOn(board, tile, this.stocks.on(tile)), 16, ink, "middle"));
    else if (tile && note === undefined)
      parts.push(write([x + CELL - 5, y + CELL - 5], `to ${tile.numbers[0]}`, 10, ink, "end"));
    if (note !== undefined) {
      const words = printable(note);
      const style = { size: fittingSize(words, 13, CELL - 10), fill: COLOURS.ink, anchor: "middle" } as const;
      parts.push(textOnPatch(foot, words, style, COLOURS.paper));
    }
    return parts.join("");
  }
}
