import { type ChanceState, Streams } from "../../../core/chance";
import type { Dice } from "../dice";
import { drawLimits, rollsInDraw } from "../die";
import { ARRAYS, type Lease } from "./memory";
import { drawWords } from "./words";

const { rolls, words } = ARRAYS;

/** As in die.ts. */
const BITS = 21;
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

/** A draw's top bits say where among the rolls to begin the search for its own. */
const GUIDE_BITS = 10;

class LoadedDie {
  private readonly limits: Float64Array;
  private readonly guide: Int32Array;

  constructor(private readonly dice: Dice) {
    const limits = (this.limits = Float64Array.from(drawLimits(dice)));
    this.guide = Int32Array.from({ length: 2 ** GUIDE_BITS }, (_, top) =>
      limits.findIndex((limit) => top * 2 ** (32 - GUIDE_BITS) < limit),
    );
  }

  rollOf(word: number): number {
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
  private readonly streams: Streams;
  private state: ChanceState;
  /** How many equally likely faces there are, and whether each is its own number, as on an ordinary die. */
  private readonly faces: number;
  private readonly isOrdinary: boolean;
  private readonly loaded: LoadedDie | undefined;
  private readonly draws: number;
  private readonly inDraw: number;
  private readonly ways: number;
  private readonly spare: number;

  constructor(
    private readonly dice: Dice,
    seed: string,
    lease: Lease,
  ) {
    this.faces = dice.faces?.length ?? 1;
    this.isOrdinary = dice.faces?.every((face, at) => face === at + 1) ?? false;
    this.loaded = dice.faces ? undefined : new LoadedDie(dice);
    const { rolls: inDraw, ways, spare } = rollsInDraw(this.faces);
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
    const kept = (this.end - this.next) | 0;
    rolls[0] = rolls[this.next];
    drawWords(this.state, this.draws);
    this.next = 0;
    this.end = this.loaded ? this.writeLoaded(this.loaded, kept) : this.writeDigits(kept);
    if (this.loaded || this.isOrdinary) return;
    const faces = this.dice.faces as readonly number[];
    for (let at = kept; at < this.end; at++) rolls[at] = faces[rolls[at] - 1];
  }

  /** Writes which face comes up each time, from 1. Gives the place after the last. */
  private writeDigits(from: number): number {
    const draws = this.draws | 0;
    const faces = this.faces | 0;
    const inDraw = this.inDraw | 0;
    let end = from;
    for (let at = 0; at < draws; at++) {
      const draw = words[at] >>> (32 - BITS);
      if ((Math.imul(draw, this.ways) & FRACTION) < (this.spare | 0)) continue;
      writeRolls(draw, faces, end, (end + inDraw) | 0);
      end = (end + inDraw) | 0;
    }
    return end;
  }

  private writeLoaded(die: LoadedDie, from: number): number {
    for (let at = 0; at < this.draws; at++) rolls[from + at] = die.rollOf(words[at]);
    return from + this.draws;
  }
}
