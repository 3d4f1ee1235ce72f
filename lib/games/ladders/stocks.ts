import type { Tile, Track } from "./board";

/** What is left on each square during one game, such as the pieces in a pot. The board itself never changes. */
export class Stocks {
  /** By square, for those whose stock has changed. */
  private readonly left: (number | undefined)[];
  private changed: number[] = [];

  constructor({ finish }: Track) {
    this.left = new Array(finish + 1);
  }

  on(tile: Tile): number {
    return this.left[tile.square] ?? tile.stock;
  }

  set(square: number, stock: number): void {
    if (this.left[square] === undefined) this.changed.push(square);
    this.left[square] = stock;
  }

  refill(): void {
    for (const square of this.changed) this.left[square] = undefined;
    this.changed = [];
  }
}
