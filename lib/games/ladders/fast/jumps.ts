// The far ends of a config's ladders and snakes, as `Scatter.putJumps` draws them.
import { TRAIT_BITS } from "./layout";
import { ARRAYS } from "./memory";
import * as chance from "./words";

const { drawn, landing, words } = ARRAYS;
const { below } = chance;
const { jumps: JUMPS } = TRAIT_BITS;

/** Where a pile's squares are among those drawn, and how far its jumps go. A snake's steps are negative. */
export interface JumpPile {
  readonly first: number;
  readonly count: number;
  readonly leastSteps: number;
  readonly mostSteps: number;
}

export class FastJumps {
  /** The squares that have no jump, and for each square and one more, how many of those come before it. */
  private readonly ends: Int32Array;
  private readonly countBefore: Int32Array;

  constructor(
    private readonly piles: readonly JumpPile[],
    private readonly finish: number,
  ) {
    this.ends = new Int32Array(finish + 1);
    this.countBefore = new Int32Array(finish + 2);
  }

  /** Gives each square that is marked as a jump its far end, with the words from `next`. */
  draw(next: number): void {
    const { ends, countBefore, finish } = this;
    let found = 0;
    for (let square = 0; square <= finish; square++) {
      ends[found] = square;
      found += 1 - ((landing[square] >> JUMPS) & 1);
      countBefore[square + 1] = found;
    }
    for (const pile of this.piles) next = this.drawPile(pile, next);
  }

  private drawPile({ first, count, leastSteps, mostSteps }: JumpPile, next: number): number {
    const { ends, countBefore, finish } = this;
    for (let at = first; at < first + count; at++) {
      const square = drawn[at];
      const lowest = countBefore[Math.max(0, Math.min(square + leastSteps, finish + 1))];
      const choices = countBefore[Math.max(0, Math.min(square + mostSteps + 1, finish + 1))] - lowest;
      landing[square] =
        choices > 0 ? landing[ends[lowest + below(words[next++], choices)]] : square << TRAIT_BITS.count;
    }
    return next;
  }
}
