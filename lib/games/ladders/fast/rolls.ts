import { type ChanceState, Streams } from "../../../core/chance";
import { DRAW_BITS, rollsInDraw } from "../die";
import { ARRAYS, type Lease } from "./memory";
import { drawWords } from "./words";

const { rolls, words } = ARRAYS;

const BITS = DRAW_BITS;
const FRACTION = 2 ** BITS - 1;
/** Rolls to make at a time. More would be wasted when a game ends, and fewer would interrupt it more often. */
const BATCH = 48;

/** The rolls of `SeededDie`, made a batch at a time. */
export class Rolls {
  /** In `rolls`, those from `next` up to `end` have not been used. */
  next: number = 0;
  end: number = 0;
  private readonly streams: Streams;
  private state: ChanceState;
  private readonly draws: number;
  private readonly inDraw: number;
  private readonly ways: number;
  private readonly spare: number;

  constructor(
    private readonly faces: number,
    seed: string,
    lease: Lease,
  ) {
    const { rolls: inDraw, ways, spare } = rollsInDraw(faces);
    this.inDraw = inDraw;
    this.ways = ways;
    this.spare = spare;
    this.streams = new Streams(seed, "dice");
    this.state = this.streams.startOf(0);
    this.draws = Math.ceil(BATCH / inDraw);
    lease.keep(rolls, rolls.length);
  }

  selectGame(game: number): void {
    this.state = this.streams.startOf(game);
    this.next = this.end = 0;
  }

  /** Adds a batch, when at most one roll is left. */
  refill(): void {
    const { draws, faces, inDraw, ways, spare } = this;
    let end = this.end - this.next;
    rolls[0] = rolls[this.next];
    drawWords(this.state, draws);
    for (let at = 0; at < draws; at++) {
      let draw = words[at] >>> (32 - BITS);
      if ((Math.imul(draw, ways) & FRACTION) < spare) continue;
      for (const last = end + inDraw; end < last; end++) {
        const shifted = Math.imul(draw, faces);
        rolls[end] = (shifted >>> BITS) + 1;
        draw = shifted & FRACTION;
      }
    }
    this.next = 0;
    this.end = end;
  }
}
