import { type ChanceState, Streams } from "../../../core/chance";
import { DRAW_BITS, rollsInDraw } from "../die";
import { ARRAYS, type Lease } from "./memory";
import { drawWords } from "./words";

const { rolls, words } = ARRAYS;

const BITS = DRAW_BITS;
const FRACTION = 2 ** BITS - 1;
/** Rolls to make at a time. More would be wasted when a game ends, and fewer would interrupt it more often. */
const BATCH = 48;

const IN_BATCH = rolls.length - 1;

/** Three at a time, since each turn of a loop costs more than a roll. What is written past `end` is never read. */
const writeRolls = (draw: number, faces: number, from: number, end: number): void => {
  for (let at = from; at < end; at = (at + 3) | 0) {
    const first = Math.imul(draw, faces);
    const second = Math.imul(first & FRACTION, faces);
    const third = Math.imul(second & FRACTION, faces);
    rolls[at & IN_BATCH] = (first >> BITS) + 1;
    rolls[(at + 1) & IN_BATCH] = (second >> BITS) + 1;
    rolls[(at + 2) & IN_BATCH] = (third >> BITS) + 1;
    draw = third & FRACTION;
  }
};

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
    const draws = this.draws | 0;
    const faces = this.faces | 0;
    const inDraw = this.inDraw | 0;
    let end = (this.end - this.next) | 0;
    rolls[0] = rolls[this.next];
    drawWords(this.state, draws);
    for (let at = 0; at < draws; at++) {
      const draw = words[at] >>> (32 - BITS);
      if ((Math.imul(draw, this.ways) & FRACTION) < (this.spare | 0)) continue;
      writeRolls(draw, faces, end, (end + inDraw) | 0);
      end = (end + inDraw) | 0;
    }
    this.next = 0;
    this.end = end;
  }
}
