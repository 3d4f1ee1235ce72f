import { type ChanceState, Streams } from "../../../core/chance";
import type { Dice } from "../dice";
import { drawLimits, rollsInDraw } from "../die";
import { ARRAYS, type Lease } from "./memory";
import { drawWords } from "./words";

const { rolls, runs, words } = ARRAYS;

/** As in die.ts. They are written again so that V8 can treat them as constants. */
const DRAW_BITS = 21;
const FRACTION = (1 << DRAW_BITS) - 1;
/** Rolls to make at a time. More would be wasted when a game ends, and fewer would interrupt it more often. */
const BATCH = 48;

/** A run is up to four rolls, which are looked up together, and copied as the eight bytes of one number. */
const LONGEST_RUN = 4;
const MOST_RUNS = runs.length / LONGEST_RUN;
const [runBytes, rollBytes] = [new DataView(runs.buffer), new DataView(rolls.buffer)];

/** Writes a draw's rolls from place `from`. What is written past `end` is never read. */
const writeRuns = (draw: number, count: number, length: number, from: number, end: number): void => {
  for (let at = from; at < end; at = (at + length) | 0) {
    const shifted = Math.imul(draw, count);
    rollBytes.setFloat64(at << 1, runBytes.getFloat64((shifted >> DRAW_BITS) << 3, true), true);
    draw = shifted & FRACTION;
  }
};

/** Turns draws into rolls. */
interface Roller {
  /** How many draws make a batch. */
  readonly draws: number;
  /** Writes the rolls of the batch's `words` from a place, and gives the place after the last. */
  write(from: number): number;
}

class EvenRoller implements Roller {
  readonly draws: number;
  private readonly inDraw: ReturnType<typeof rollsInDraw>;
  private readonly runLength: number;
  private readonly runCount: number;

  constructor(faces: readonly number[], lease: Lease) {
    this.inDraw = rollsInDraw(faces.length);
    this.draws = Math.ceil(BATCH / this.inDraw.rolls);
    let [length, count] = [1, faces.length];
    for (; length < LONGEST_RUN && count * faces.length <= MOST_RUNS; length++) count *= faces.length;
    [this.runLength, this.runCount] = [length, count];
    lease.keep(runs, count * LONGEST_RUN);
    for (let run = 0; run < count; run++) {
      for (let digits = run, at = length - 1; at >= 0; at--, digits = Math.floor(digits / faces.length)) {
        runs[run * LONGEST_RUN + at] = faces[digits % faces.length];
      }
    }
  }

  write(from: number): number {
    const { draws, runLength, runCount } = this;
    const { rolls: inDraw, ways, spare } = this.inDraw;
    let end = from;
    for (let at = 0; at < draws; at++) {
      const draw = words[at] >>> (32 - DRAW_BITS);
      if ((Math.imul(draw, ways) & FRACTION) < spare) continue;
      writeRuns(draw, runCount, runLength, end, (end + inDraw) | 0);
      end = (end + inDraw) | 0;
    }
    return end;
  }
}

/** A guide table, indexed by this many of a draw's top bits, says where to begin the search for a loaded die's roll. */
const GUIDE_BITS = 10;

class LoadedRoller implements Roller {
  readonly draws: number = BATCH;
  private readonly limits: Float64Array;
  private readonly guide: Int32Array;

  constructor(private readonly dice: Dice) {
    const limits = (this.limits = Float64Array.from(drawLimits(dice)));
    this.guide = Int32Array.from({ length: 2 ** GUIDE_BITS }, (_, top) =>
      limits.findIndex((limit) => top * 2 ** (32 - GUIDE_BITS) < limit),
    );
  }

  write(from: number): number {
    for (let at = 0; at < BATCH; at++) rolls[from + at] = this.rollOf(words[at]);
    return from + BATCH;
  }

  private rollOf(word: number): number {
    let at = this.guide[word >>> (32 - GUIDE_BITS)];
    while (word >>> 0 >= this.limits[at]) at++;
    return this.dice.rolls[at];
  }
}

/** The rolls of `SeededDie`, made a batch at a time. */
export class Rolls {
  /** In `rolls`, those from `next` up to `end` have not been used. */
  next: number = 0;
  end: number = 0;
  private readonly roller: Roller;
  private readonly streams: Streams;
  private state: ChanceState;

  constructor(dice: Dice, seed: string, lease: Lease) {
    lease.keep(rolls, rolls.length);
    this.roller = dice.faces ? new EvenRoller(dice.faces, lease) : new LoadedRoller(dice);
    this.streams = new Streams(seed, "dice");
    this.state = this.streams.startOf(0);
  }

  selectGame(game: number): void {
    this.state = this.streams.startOf(game);
    this.next = this.end = 0;
  }

  /** Call it when fewer than two rolls are left. It leaves at least two, since a move may need a fresh one. */
  refill(): void {
    rolls[0] = rolls[this.next];
    this.end -= this.next;
    this.next = 0;
    while (this.end < 2) {
      drawWords(this.state, this.roller.draws);
      this.end = this.roller.write(this.end);
    }
  }
}
