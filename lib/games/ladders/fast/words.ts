// seedrandom's `tychei`, many draws at a time. The same step, with its state in local variables.
import type { ChanceState } from "../../../core/chance";
import { ARRAYS } from "./memory";

const { words } = ARRAYS;

/** Writes the stream's next `count` draws to `words`, and moves `state` on. */
export function drawWords(state: ChanceState, count: number): void {
  let a = state[0] | 0;
  let b = state[1] | 0;
  let c = state[2] | 0;
  let d = state[3] | 0;
  for (let at = 0; at < count; at++) {
    b = (b << 25) ^ (b >>> 7) ^ c;
    c = (c - d) | 0;
    d = (d << 24) ^ (d >>> 8) ^ a;
    a = (a - b) | 0;
    b = (b << 20) ^ (b >>> 12) ^ c;
    c = (c - d) | 0;
    d = (d << 16) ^ (c >>> 16) ^ a;
    a = (a - b) | 0;
    words[at] = a;
  }
  state[0] = a;
  state[1] = b;
  state[2] = c;
  state[3] = d;
}

/** What `Chance.below(count)` makes of a draw. */
export function below(word: number, count: number): number {
  return ((word >>> 0) * (count * 2 ** -32)) | 0;
}
