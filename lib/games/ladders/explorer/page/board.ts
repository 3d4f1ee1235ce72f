import { colourOf } from "../../../../charts/theme";
import type { Drawing } from "../engine/drawing";
import type { Token } from "../engine/messages";
import { el } from "./dom";

/** How many tokens stand side by side in a square before they begin to overlap. */
const SIDE_BY_SIDE = 3;

export function tokenOf(player: number, isHeld: boolean): HTMLElement {
  return el(
    "span",
    { class: isHeld ? "token held" : "token", style: `--colour:${colourOf(player)}` },
    String(player + 1),
  );
}

/** The board, with its rows and columns numbered as the moves name them, and the tokens on it. */
export class BoardView {
  private readonly squares: HTMLElement = el("div", { class: "squares" });
  private readonly tokens: HTMLElement = el("div", { class: "tokens" });
  private readonly rows: HTMLElement = el("div", { class: "rows" });
  private readonly columns: HTMLElement = el("div", { class: "columns" });
  readonly element: HTMLElement = el(
    "div",
    { class: "board", role: "img", "aria-label": "The board. Press p for it as text." },
    this.columns,
    this.rows,
    this.squares,
    this.tokens,
  );

  draw(drawing: Drawing): void {
    const { rows, columns } = drawing;
    this.element.style.cssText = `--rows:${rows};--columns:${columns}`;
    const numbers = (count: number): HTMLElement[] =>
      "svg" in drawing ? Array.from({ length: count }, (_, at) => el("span", {}, String(at))) : [];
    this.rows.replaceChildren(...numbers(rows));
    this.columns.replaceChildren(...numbers(columns));
    if ("svg" in drawing) {
      // The engine wrote this markup, and escaped its text.
      this.squares.innerHTML = drawing.svg;
      return;
    }
    const canvas = el("canvas", { width: columns, height: rows });
    const image = new ImageData(columns, rows);
    image.data.set(drawing.pixels);
    canvas.getContext("2d")?.putImageData(image, 0, 0);
    this.squares.replaceChildren(canvas);
  }

  /** In a new game tokens appear; otherwise they slide. */
  place(tokens: readonly Token[], isNewGame: boolean): void {
    if (isNewGame) this.tokens.replaceChildren(...tokens.map((_, player) => tokenOf(player, false)));
    const playersBySquare = new Map<string, number[]>();
    tokens.forEach(({ row, column }, player) => {
      const key = `${row},${column}`;
      playersBySquare.set(key, [...(playersBySquare.get(key) ?? []), player]);
    });
    for (const players of playersBySquare.values()) {
      players.forEach((player, rank) => {
        const { row, column, isHeld } = tokens[player];
        const token = this.tokens.children[player] as HTMLElement;
        const offset = (rank - (players.length - 1) / 2) / Math.max(SIDE_BY_SIDE, players.length);
        token.classList.toggle("held", isHeld);
        token.style.left = `calc(${column + 0.5 + offset} * 100% / var(--columns))`;
        token.style.top = `calc(${row + 0.2} * 100% / var(--rows))`;
      });
    }
  }
}
