import type { Board, Track } from "../board";
import { Scatter } from "../scatter";
import type { Setup } from "../setup";

/** The boards of a seeded run, by number: a config's random ones, or a file's one board. */
export class Boards {
  readonly track: Track;
  /** Deals a config's boards. A board file has none. */
  readonly scatter: Scatter | undefined;
  /** Kept, since games on one board come one after another. */
  private latest: { index: number; board: Board } | undefined;

  constructor({ source, seed }: Pick<Setup, "source" | "seed">) {
    if ("board" in source) {
      this.track = source.board;
      this.latest = { index: 0, board: source.board };
    } else {
      this.scatter = new Scatter(source.config, source.size, source.spread, seed);
      this.track = this.scatter.track;
    }
  }

  at(index: number): Board {
    if (this.scatter && this.latest?.index !== index)
      this.latest = { index, board: this.scatter.deal(index) };
    return this.latest?.board as Board;
  }
}
