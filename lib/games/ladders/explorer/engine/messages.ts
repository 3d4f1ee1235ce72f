// What passes between the page and its workers.
import type { Summary } from "../../study/summary";
import type { Settings } from "../settings";
import type { Frame, Press } from "./table";

/** How many lines of a game the page keeps. */
export const MOST_ENTRIES: number = 1_200;

/** A worker does one job at a time, and a new one ends the last. */
export type Job =
  { readonly study: Settings } | { readonly deal: Settings; readonly game: number } | { readonly rest: true };

export type Order =
  { readonly id: number; readonly job: Job } | { readonly id: number; readonly press: Press };

export interface News {
  readonly summary?: Summary;
  readonly frame?: Frame;
  readonly fault?: string;
}

/** `busy` is sent as each order is taken up, and `idle` when the worker has none left in hand. */
export interface Reply {
  readonly id: number;
  readonly news: News | "busy" | "idle";
}
