import { decimal, plural } from "../../../../core/format";
import { LOOKS } from "../../view/picture-grid";
import { pieces, playerName, type Role } from "../../view/words";
import { type Frame, MOST_ENTRIES, type Update } from "../engine/messages";
import type { Settings } from "../settings";
import { BoardView, tokenOf } from "./board";
import { button, el, setText } from "./dom";
import { Thread } from "./thread";

const KEYS = {
  p: "Map",
  c: "One turn",
  i: "To the end",
  r: "Report",
  s: "Restart",
  b: "Back a game",
  n: "Next game",
};
/** The first four keys play the game. The others, in a second row, choose which game to watch. */
const PLAYING_KEYS = 4;
type Key = keyof typeof KEYS;

const MILLISECONDS_A_FRAME = 160;
const MOST_MOVES_A_FRAME = 30_000;
const MOST_PLAYERS_LISTED = 12;

function swatch(role: Role): HTMLElement {
  return el("span", {}, el("i", { style: `background:${LOOKS[role].fill}` }), role);
}

function progressText({ turn, isOver, winner }: Frame): string {
  if (winner >= 0) return `${playerName(winner)} wins on turn ${decimal(turn)}`;
  if (isOver) return `stopped after ${plural(turn, "turn")}`;
  return turn === 0 ? "ready" : `after turn ${decimal(turn)}`;
}

/** One game of the simulation on its board, driven by the terminal game's keys. */
export class Watch {
  readonly element: HTMLElement;
  private readonly thread: Thread = new Thread((update) => this.onUpdate(update));
  private readonly board: BoardView = new BoardView();
  private readonly heading: HTMLElement = el("h2");
  private readonly potSwatch: HTMLElement = swatch("pot");
  private readonly warning: HTMLElement = el("p", { class: "warning" });
  private readonly players: HTMLElement = el("p", { class: "players" });
  private readonly rules: HTMLElement = el("ul", { class: "note" });
  private readonly log: HTMLElement = el("div", {
    class: "log",
    role: "log",
    tabindex: 0,
    "aria-label": "Moves",
  });
  private settings: Settings | undefined;
  private game: number = 0;
  /** Frames since `i` was pressed, or `Infinity` to hurry. It is unset when the game is not running by itself. */
  private frames: number | undefined;
  private timer: number | undefined;

  constructor(private readonly onGameChosen: (game: number) => void) {
    const keys = Object.entries(KEYS).map(([key, name]) =>
      button(
        { "aria-keyshortcuts": key },
        () => this.press(key as Key),
        el("kbd", { "aria-hidden": "true" }, key),
        name,
      ),
    );
    this.element = el(
      "section",
      { id: "watch", class: "card" },
      this.heading,
      this.board.element,
      el(
        "p",
        { class: "swatches note" },
        ...(["aid", "obstacle", "delay"] as const).map(swatch),
        this.potSwatch,
        el("span", {}, el("i", { class: "token held" }), "held"),
      ),
      el("div", { class: "keys" }, ...keys.slice(0, PLAYING_KEYS)),
      el("div", { class: "keys" }, ...keys.slice(PLAYING_KEYS)),
      this.warning,
      this.players,
      this.log,
      el("details", {}, el("summary", {}, "How to read the board"), this.rules),
    );
  }

  /** Acts on a key of the keyboard, and says whether it was one of its own. */
  onKey(key: string): boolean {
    if (!Object.hasOwn(KEYS, key)) return false;
    this.element.scrollIntoView({ block: "nearest" });
    this.press(key as Key);
    return true;
  }

  /** The game goes on if only the band or the number of games has changed. */
  follow(settings: Settings, game: number): void {
    const played = (some?: Settings): string => JSON.stringify({ ...some, turns: 0, games: 0 });
    const isSame = game === this.game && played(settings) === played(this.settings);
    [this.settings, this.game] = [settings, game];
    if (!isSame) this.deal();
  }

  private deal(): void {
    if (!this.settings) return;
    this.stop();
    this.element.setAttribute("aria-busy", "true");
    this.thread.start({ deal: this.settings, game: this.game });
  }

  private stop(): void {
    clearTimeout(this.timer);
    this.frames = undefined;
    this.log.removeAttribute("aria-busy");
  }

  /** Any other key stops a running game, and a second `i` hurries it. */
  private press(key: Key): void {
    this.board.element.scrollIntoView({ block: "nearest" });
    if (key === "s") return this.deal();
    if (key === "n") return this.onGameChosen(this.game + 1);
    if (key === "b") return this.onGameChosen(Math.max(0, this.game - 1));
    if (key !== "i") {
      this.stop();
      return this.thread.press({ key });
    }
    const isRunning = this.frames !== undefined;
    this.frames = isRunning || matchMedia("(prefers-reduced-motion: reduce)").matches ? Infinity : 0;
    this.log.setAttribute("aria-busy", "true");
    if (!isRunning) this.playNextFrame();
  }

  /** The first 40 frames show one turn each. Later ones show more and more, so that even a long game ends soon. */
  private playNextFrame(): void {
    if (this.frames === undefined || !this.settings) return;
    const turns = Math.min(1.2 ** (this.frames++ - 40), MOST_MOVES_A_FRAME / this.settings.players);
    this.thread.press({ key: "i", turns: Math.ceil(turns) });
  }

  private onUpdate({ frame, fault }: Update): void {
    this.element.removeAttribute("aria-busy");
    if (!frame) return setText(this.warning, fault ?? "");
    this.show(frame);
    if (frame.isOver) return this.stop();
    if (frame.key !== "i") return;
    clearTimeout(this.timer);
    this.timer = window.setTimeout(
      () => this.playNextFrame(),
      this.frames === Infinity ? 0 : MILLISECONDS_A_FRAME,
    );
  }

  private show(frame: Frame): void {
    const { tokens, entries, drawing, opening, hasPots } = frame;
    const { log } = this;
    setText(this.heading, `Watch game ${decimal(this.game)}: ${progressText(frame)}`);
    if (drawing) this.board.draw(drawing);
    this.board.place(tokens, opening !== undefined);
    this.potSwatch.hidden = this.players.hidden = !hasPots;
    const listed = hasPots ? tokens.slice(0, MOST_PLAYERS_LISTED) : [];
    this.players.replaceChildren(
      ...listed.map(({ isHeld, treasure }, player) =>
        el("span", {}, tokenOf(player, isHeld), ` ${pieces(treasure)}`),
      ),
    );
    if (opening) {
      setText(this.warning, opening.warning ?? "");
      this.rules.replaceChildren(...opening.rules.map((rule) => el("li", {}, rule)));
      log.replaceChildren();
    }
    log.append(...entries.map(({ kind, text }) => el("div", { class: kind }, text)));
    while (log.childElementCount > MOST_ENTRIES) log.firstElementChild?.remove();
    log.scrollTop = log.scrollHeight;
  }
}
