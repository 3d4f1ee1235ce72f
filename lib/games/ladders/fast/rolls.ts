import { type ChanceState, Streams } from "../../../core/chance";
import { rollsInDraw } from "../die";
import { drawWords } from "./words";

const DRAW_BITS = 21;
const DRAW_MASK = 2 ** DRAW_BITS - 1;
/** Rolls to make at a time. More would be wasted when a game ends, and fewer would interrupt it more often. */
const BATCH = 48;

/** The rolls of `SeededDie`, made a batch at a time. */
export class Rolls {
  /** The rolls from `next` up to `end` have not been used. */
  readonly values: Int32Array;
  next: number = 0;
  end: number = 0;
  private readonly streams: Streams;
  private state: ChanceState;
  private readonly words: Int32Array;
  private readonly inDraw: number;
  private readonly ways: number;
  private readonly unfair: number;

  constructor(
    private readonly faces: number,
    seed: string,
  ) {
    const { rolls, ways } = rollsInDraw(faces);
    this.inDraw = rolls;
    this.ways = ways;
    this.unfair = (DRAW_MASK + 1) % ways;
    this.streams = new Streams(seed, "dice");
    this.state = this.streams.startOf(0);
    this.words = new Int32Array(Math.ceil(BATCH / rolls));
    this.values = new Int32Array(1 + this.words.length * rolls);
  }

  selectGame(game: number): void {
    this.state = this.streams.startOf(game);
    this.next = this.end = 0;
  }

  /** Adds a batch, when at most one roll is left. */
  refill(): void {
    const { values, words, faces, inDraw, ways, unfair } = this;
    let end = this.end - this.next;
    if (end === 1) values[0] = values[this.next];
    drawWords(this.state, words, words.length);
    for (let at = 0; at < words.length; at++) {
      let draw = words[at] >>> (32 - DRAW_BITS);
      if ((Math.imul(draw, ways) & DRAW_MASK) < unfair) continue;
      for (const last = end + inDraw; end < last; end++) {
        const shifted = Math.imul(draw, faces);
        values[end] = (shifted >>> DRAW_BITS) + 1;
        draw = shifted & DRAW_MASK;
      }
    }
    this.next = 0;
    this.end = end;
  }
}
