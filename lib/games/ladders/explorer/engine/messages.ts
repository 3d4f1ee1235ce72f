// What passes between the page and its workers.
import type { Summary } from "../../study/summary";
import type { Settings } from "../settings";
import type { Drawing } from "./drawing";

/** A key of the terminal game. `i` plays `turns` at a time, so that the page can show the game going by. */
export type Press = { readonly key: "p" | "c" | "r" } | { readonly key: "i"; readonly turns: number };

export interface Entry {
  readonly kind: "turn" | "move" | "map" | "table" | "ending";
  readonly text: string;
}

export interface Token {
  readonly row: number;
  readonly column: number;
  readonly isHeld: boolean;
  readonly treasure: number;
}

/** The game as it stands, and what has happened since the last frame. */
export interface Frame {
  readonly key?: Press["key"];
  readonly turn: number;
  readonly tokens: readonly Token[];
  readonly entries: readonly Entry[];
  readonly hasPots: boolean;
  readonly isOver: boolean;
  /** -1 until somebody wins. */
  readonly winner: number;
  /** A large board shows no labels, so it is drawn only once. */
  readonly drawing?: Drawing;
  /** In the first frame alone. */
  readonly opening?: { readonly rules: readonly string[]; readonly warning?: string };
}

/** How many lines of a game the page keeps. */
export const MOST_ENTRIES: number = 1_200;

/** A worker does one job at a time, and a new one ends the last. */
export type Job = { readonly study: Settings } | { readonly deal: Settings; readonly game: number };

export type Message =
  { readonly id: number; readonly job: Job } | { readonly id: number; readonly press: Press };

export interface Update {
  readonly summary?: Summary;
  /** Comes with a summary. Without pots, the page says nothing of treasure. */
  readonly hasPots?: boolean;
  readonly frame?: Frame;
  readonly fault?: string;
}

/** `busy` is sent as the worker starts on each message, and `idle` when it has finished them all. */
export interface Reply {
  readonly id: number;
  readonly update: Update | "busy" | "idle";
}
