/** A sparse matrix that grows a row at a time. Row r is entries `starts[r]` up to `starts[r + 1]`. */
export class Rows {
  starts: Int32Array;
  targets: Int32Array;
  chances: Float64Array;
  count: number = 0;
  entries: number = 0;

  constructor(rows: number = 16, entries: number = 16) {
    this.starts = new Int32Array(rows + 1);
    this.targets = new Int32Array(entries);
    this.chances = new Float64Array(entries);
  }

  /** Empties it, and keeps its memory. */
  clear(): void {
    this.count = this.entries = 0;
  }

  add(target: number, chance: number): void {
    if (this.entries === this.targets.length) {
      this.targets = doubled(this.targets, Int32Array);
      this.chances = doubled(this.chances, Float64Array);
    }
    this.targets[this.entries] = target;
    this.chances[this.entries++] = chance;
  }

  endRow(): void {
    if (++this.count === this.starts.length) this.starts = doubled(this.starts, Int32Array);
    this.starts[this.count] = this.entries;
  }
}

/** A copy with twice the room. */
export function doubled<List extends Int32Array | Float64Array>(
  list: List,
  Type: new (size: number) => List,
): List {
  const longer = new Type(2 * list.length + 1);
  longer.set(list);
  return longer;
}
