import { printable } from "../../../core/format";
import type { Screen } from "../../../core/screen";
import { pad, widthOf, wrap } from "../../../core/table";
import type { Game } from "../game";
import { isHeld } from "../token";
import { labelOn, paintRole, placeName, playerName, roleOf } from "./words";

const CELL = 6;
const WIDEST_CELL = 10;

function labelAt(game: Game, square: number): string {
  const { board } = game;
  const tile = board.tileAt(square);
  if (tile) return labelOn(board, tile, game.stocks.on(tile));
  if (square === board.start) return "START";
  return square === board.finish ? "FINISH" : square < board.finish ? "·" : "";
}

/** `P1,3` for free tokens and `[P2]` for held ones, as fully as fits. */
function tokensAt(game: Game, square: number, width: number): string {
  const held = game.waiting(square).map((token) => token.player);
  const free = game.tokens
    .filter((token) => token.square === square && !isHeld(token))
    .map((token) => token.player);
  const written = (write: (players: number[]) => string): string =>
    (held.length > 0 ? `[${write(held)}]` : "") + (free.length > 0 ? write(free) : "");
  const numbers = (players: number[]): string => players.map((player) => player + 1).join(",");
  const span = (players: number[]): string =>
    players.length > 2 && players.every((player, at) => player === players[0] + at)
      ? `${players[0] + 1}-${players[0] + players.length}`
      : numbers(players);
  const forms = [
    written((players) => `P${numbers(players)}`),
    written((players) => `P${span(players)}`),
    written(span),
    written(({ length }) => `×${length}`),
  ];
  return forms.find((form) => form.length <= width) ?? `×${held.length + free.length}`;
}

function cutTo(text: string, width: number): string {
  if (widthOf(text) <= width) return text;
  const characters = [...text].slice(0, width - 1);
  while (widthOf(characters.join("")) >= width) characters.pop();
  return `${characters.join("")}…`;
}

/** Some of the board's columns, with every row. */
function* panel(
  game: Game,
  columns: readonly number[],
  cell: number,
  margin: number,
  { colours }: Screen,
): Generator<string> {
  const { board } = game;
  const occupied = new Set(game.tokens.map((token) => token.square));
  const bar = colours.dim("│");
  const rule = (left: string, middle: string, right: string): string =>
    " ".repeat(margin) + colours.dim(left + columns.map(() => "─".repeat(cell)).join(middle) + right);
  const line = (head: string, cells: string[]): string =>
    `${pad(head, margin - 1, "right")} ${bar}${cells.map((text) => pad(text, cell, "centre")).join(bar)}${bar}`;
  const label = (square: number): string => {
    const component = board.at(square);
    const text = cutTo(labelAt(game, square), cell);
    return component ? paintRole(roleOf(component), colours)(text) : text === "·" ? colours.dim(text) : text;
  };
  const tokens = (square: number): string =>
    occupied.has(square) ? colours.inverse(colours.bold(tokensAt(game, square, cell))) : "";
  yield (
    " ".repeat(margin + 1) + columns.map((column) => pad(String(column), cell, "centre")).join(" ")
  ).trimEnd();
  yield rule("┌", "┬", "┐");
  for (let row = 0; row * board.width < board.squares; row++) {
    const squares = columns.map((column) => board.start + row * board.width + column);
    yield line(String(row), squares.map(label));
    yield line("", squares.map(tokens));
  }
  yield rule("└", "┴", "┘");
}

/** What the cells had no room for: labels that were cut, and who waits where with which value. */
function* notes(game: Game, cell: number, { columns }: Screen): Generator<string> {
  const { board } = game;
  for (const { square, kind } of board.components()) {
    const label = labelAt(game, square);
    const waiting = game.waiting(square).map(({ player, value }) => `${playerName(player)} with ${value}`);
    if (waiting.length === 0 && widthOf(label) <= cell) continue;
    const order = waiting.join(kind.hold?.container === "list" ? ", " : ", then ");
    yield wrap(`${placeName(board, square)} ${label}${order && ` holds ${order}`}`, columns, "    ");
  }
}

function legend(game: Game, { colours, columns }: Screen): string[] {
  const kinds = game.board.kindsInUse();
  const keys = kinds.map((kind) => printable(String(kind.key ?? kind.name)));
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
export function* mapLines(game: Game, screen: Screen): Generator<string> {
  const { board } = game;
  const width = Math.min(board.width, board.squares);
  const margin = String(board.position(board.finish)[0]).length + 1;
  const room = screen.columns - margin - 1;
  const longest = board
    .components()
    .reduce((most, { square }) => Math.max(most, labelAt(game, square).length), CELL);
  const fitting = Math.floor(room / width) - 1;
  const cell = Math.min(longest, WIDEST_CELL, fitting >= CELL ? fitting : WIDEST_CELL);
  const panels = Math.ceil(width / Math.max(1, Math.floor(room / (cell + 1))));
  const across = Math.ceil(width / panels);
  for (let first = 0; first < width; first += across) {
    const columns = Array.from({ length: Math.min(across, width - first) }, (_, at) => first + at);
    if (panels > 1) yield `Columns ${first} to ${columns.at(-1)} of ${width}`;
    yield* panel(game, columns, cell, margin, screen);
  }
  yield* legend(game, screen);
  yield* notes(game, cell, screen);
}
