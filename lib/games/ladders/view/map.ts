import { printable } from "../../../core/format";
import { pad, widthOf, wrap } from "../../../core/table";
import type { Board } from "../board";
import type { Game } from "../game";
import { isJump } from "../squares/jumps";
import { isHeld } from "../token";
import { gridFor, type Layout } from "./layout";
import { type BoardScreen, labelOn, paintRole, placeInFull, playerName, roleOf } from "./words";

/** In characters. */
const USUAL_CELL = 6;
const WIDEST_CELL = 10;

function labelAt(game: Game, square: number, layout?: Layout): string {
  const { board } = game;
  const tile = board.tileAt(square);
  if (tile) return labelOn(board, tile, game.stocks.on(tile), layout);
  if (square === board.start) return "START";
  return square === board.finish ? "FINISH" : square < board.finish ? "·" : "";
}

/** `P1,3` for free tokens and `[P2]` for held ones. A narrow cell gets a shorter form: `P1-4`, `1-4` or `×4`. */
function tokensAt(game: Game, square: number, width: number): string {
  const held = game.waiting(square).map((token) => token.player);
  const free = game.tokens
    .filter((token) => token.square === square && !isHeld(token))
    .map((token) => token.player);
  const written = (write: (players: number[]) => string): string =>
    (held.length > 0 ? `[${write(held)}]` : "") + (free.length > 0 ? write(free) : "");
  const numbers = (players: number[]): string => players.map((player) => player + 1).join(",");
  const asRange = (players: number[]): string =>
    players.length > 2 && players.every((player, at) => player === players[0] + at)
      ? `${players[0] + 1}-${players[0] + players.length}`
      : numbers(players);
  const forms = [
    written((players) => `P${numbers(players)}`),
    written((players) => `P${asRange(players)}`),
    written(asRange),
    written(({ length }) => `×${length}`),
  ];
  return forms.find((form) => form.length <= width) ?? `×${held.length + free.length}`;
}

function truncated(text: string, width: number): string {
  if (widthOf(text) <= width) return text;
  const characters = [...text].slice(0, width - 1);
  while (widthOf(characters.join("")) >= width) characters.pop();
  return `${characters.join("")}…`;
}

/** What a panel writes in a square's cell, in colour. */
interface Cells {
  readonly width: number;
  label(square: number): string;
  /** Empty if nobody is there. */
  tokens(square: number): string;
  line(texts: readonly string[]): string;
}

function cellsOf(game: Game, width: number, { colours, layout }: BoardScreen): Cells {
  const occupied = new Set(game.tokens.map((token) => token.square));
  const bar = colours.dim("│");
  return {
    width,
    label(square) {
      const component = game.board.at(square);
      const text = truncated(labelAt(game, square, layout), width);
      if (component) return paintRole(roleOf(component), colours)(text);
      return text === "·" ? colours.dim(text) : text;
    },
    tokens: (square) =>
      occupied.has(square) ? colours.inverse(colours.bold(tokensAt(game, square, width))) : "",
    line: (texts) => `${bar}${texts.map((text) => pad(text, width, "centre")).join(bar)}${bar}`,
  };
}

/** The room for a row's number, left of the map. */
function marginOf(board: Board): number {
  return String(board.position(board.finish)[0]).length + 1;
}

/** Some of the board's columns, with every row. */
function* rowsPanel(
  board: Board,
  columns: readonly number[],
  cells: Cells,
  { colours }: BoardScreen,
): Generator<string> {
  const grid = gridFor(board, "rows");
  const margin = marginOf(board);
  const rule = (left: string, middle: string, right: string): string =>
    " ".repeat(margin) + colours.dim(left + columns.map(() => "─".repeat(cells.width)).join(middle) + right);
  yield (
    " ".repeat(margin + 1) + columns.map((column) => pad(String(column), cells.width, "centre")).join(" ")
  ).trimEnd();
  yield rule("┌", "┬", "┐");
  for (let row = 0; row < grid.rows; row++) {
    const squares = columns.map((column) => grid.squareAt(row, column));
    yield `${pad(String(row), margin - 1, "right")} ${cells.line(squares.map(cells.label))}`;
    yield " ".repeat(margin) + cells.line(squares.map(cells.tokens));
  }
  yield rule("└", "┴", "┘");
}

/** Each square's number is set in the rule above it. Only a row with tokens has a line for them, to save height. */
function* zigzagPanel(
  board: Board,
  columns: readonly number[],
  cells: Cells,
  { colours }: BoardScreen,
): Generator<string> {
  const grid = gridFor(board, "zigzag");
  const rule = ([left, middle, right]: string, numbers: readonly string[]): string =>
    colours.dim(left) +
    numbers
      .map((number) => number + colours.dim("─".repeat(Math.max(0, cells.width - number.length))))
      .join(colours.dim(middle)) +
    colours.dim(right);
  for (let row = 0; row < grid.rows; row++) {
    const squares = columns.map((column) => grid.squareAt(row, column));
    yield rule(
      row === 0 ? "┌┬┐" : "├┼┤",
      squares.map((square) => (square > board.finish ? "" : String(square))),
    );
    yield cells.line(squares.map(cells.label));
    const tokens = squares.map(cells.tokens);
    if (tokens.some(Boolean)) yield cells.line(tokens);
  }
  yield rule(
    "└┴┘",
    columns.map(() => ""),
  );
  if (grid.first > board.start && columns[0] === 0) yield ` START (0) ${cells.tokens(0)}`.trimEnd();
}

/** What the cells had no room for: labels that were cut, and who waits where with which value. */
function* notes(game: Game, cell: number, { columns, layout }: BoardScreen): Generator<string> {
  const { board } = game;
  for (const { square, kind } of board.components()) {
    const label = labelAt(game, square, layout);
    const waiting = game.waiting(square).map(({ player, value }) => `${playerName(player)} with ${value}`);
    if (waiting.length === 0 && widthOf(label) <= cell) continue;
    const order = waiting.join(kind.hold?.container === "list" ? ", " : ", then ");
    yield wrap(
      `${placeInFull(board, square, layout)} ${label}${order && ` holds ${order}`}`,
      columns,
      "    ",
    );
  }
}

function legend(game: Game, { colours, columns, layout }: BoardScreen): string[] {
  const kinds = game.board.kindsInUse();
  const keys = kinds.map((kind) =>
    isJump(kind) && layout === "zigzag"
      ? `${kind.name[0]} ${kind.name.toLowerCase()} to that square`
      : printable(String(kind.key ?? kind.name)),
  );
  if (kinds.some((kind) => kind.hold)) {
    keys.push(
      paintRole("aid", colours)("+ aid"),
      paintRole("obstacle", colours)("- obstacle"),
      "P1 free",
      "[P1] held, next out first",
    );
  }
  // Joined by no-break spaces while wrapping, so that no entry is split.
  const text = keys.map((key) => key.replaceAll(" ", "\u00a0")).join("   ");
  return keys.length > 0 ? [wrap(text, columns).replaceAll("\u00a0", " ").replace(/^ +/gm, "")] : [];
}

/** The lines of the map. A board too wide for the screen comes as panels, one below another. */
export function* mapLines(game: Game, screen: BoardScreen): Generator<string> {
  const { board } = game;
  const { layout = "rows" } = screen;
  const isZigzag = layout === "zigzag";
  const width = gridFor(board, layout).columns;
  const room = screen.columns - (isZigzag ? 0 : marginOf(board)) - 1;
  const longest = board
    .components()
    .reduce((most, { square }) => Math.max(most, labelAt(game, square, layout).length), USUAL_CELL);
  const fitting = Math.floor(room / width) - 1;
  const cell = Math.min(longest, WIDEST_CELL, fitting >= USUAL_CELL ? fitting : WIDEST_CELL);
  const cells = cellsOf(game, cell, screen);
  const panels = Math.ceil(width / Math.max(1, Math.floor(room / (cell + 1))));
  const across = Math.ceil(width / panels);
  for (let first = 0; first < width; first += across) {
    const columns = Array.from({ length: Math.min(across, width - first) }, (_, at) => first + at);
    if (panels > 1) yield `Columns ${first} to ${columns.at(-1)} of ${width}`;
    yield* (isZigzag ? zigzagPanel : rowsPanel)(board, columns, cells, screen);
  }
  yield* legend(game, screen);
  yield* notes(game, cell, screen);
}
