import type { Tile } from "./board";

/** What is left on each square during one game, such as the pieces in a pot. The board itself never changes. */
export class Stocks {
  private readonly changed: Map<number, number> = new Map();

  on(tile: Tile): number {
    return this.changed.get(tile.square) ?? tile.stock;
  }

  set(square: number, stock: number): void {
    this.changed.set(square, stock);
  }

  refill(): void {
    this.changed.clear();
  }
}
