import { doubled } from "../../../markov/rows";
import { Encoding } from "./encoding";

/** Numbers each distinct JSON value, from 1. Number 0 is kept for the moment before the game starts. */
export class States {
  /** One more than the last number. */
  size: number = 1;
  private readonly encoding: Encoding = new Encoding();
  /** State s has the words from `starts[s]` up to `starts[s + 1]`. */
  private starts: Int32Array = new Int32Array(1024);
  /** An open hash table, at most half full, of pairs: a state's hash, and its number or 0. */
  private slots: Int32Array = new Int32Array(2048);

  /** The memory that the states take, in words. */
  get values(): number {
    return this.encoding.end + this.encoding.extra;
  }

  /** The number of a value, which is added if it is new. */
  numberOf(value: unknown): number {
    const { encoding, slots } = this;
    // The value is encoded after the last state. If it is not new, the next call writes over it.
    const from = this.starts[this.size];
    encoding.end = from;
    encoding.add(value);
    const { words, end } = encoding;
    let hash = 0;
    for (let at = from; at < end; at++) {
      hash = Math.imul(hash ^ words[at], 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    const mask = slots.length - 2;
    let slot = hash & mask;
    for (; slots[slot + 1] !== 0; slot = (slot + 2) & mask) {
      if (slots[slot] !== hash) continue;
      // No value's words are a prefix of another's, so there is no need to compare lengths.
      const shift = this.starts[slots[slot + 1]] - from;
      let at = from;
      while (at < end && words[at] === words[at + shift]) at++;
      if (at === end) return slots[slot + 1];
    }
    slots[slot] = hash;
    slots[slot + 1] = this.size++;
    if (this.size === this.starts.length) this.starts = doubled(this.starts, Int32Array);
    this.starts[this.size] = end;
    if (4 * this.size > slots.length) this.rehash();
    return this.size - 1;
  }

  /** A new copy of a state. */
  at(state: number): unknown {
    return this.encoding.read(this.starts[state]);
  }

  private rehash(): void {
    const old = this.slots;
    const slots = new Int32Array(2 * old.length);
    this.slots = slots;
    const mask = slots.length - 2;
    for (let from = 0; from < old.length; from += 2) {
      if (old[from + 1] === 0) continue;
      let slot = old[from] & mask;
      while (slots[slot + 1] !== 0) slot = (slot + 2) & mask;
      slots[slot] = old[from];
      slots[slot + 1] = old[from + 1];
    }
  }
}
