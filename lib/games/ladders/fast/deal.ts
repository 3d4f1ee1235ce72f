import { Streams } from "../../../core/chance";
import type { Rules } from "../rules";
import type { Pile, Scatter } from "../scatter";
import { isJump, ladder } from "../squares/jumps";
import { FastJumps, type JumpPile } from "./jumps";
import { amountOf, clearBoard, TRAIT_BITS, traitsOf } from "./layout";
import { ARRAYS, type Lease } from "./memory";
import { Race } from "./race";
import * as chance from "./words";

const { amount, drawn, firstStock, landing, words } = ARRAYS;
const { below, drawWords } = chance;
const TRAIT_COUNT = TRAIT_BITS.count;

/** A pile of built-in squares, of which only the first number is ever drawn. */
interface FlatPile {
  readonly count: number;
  readonly traits: number;
  readonly leastAmount: number;
  /** How many values the amount can have. */
  readonly amounts: number;
  readonly stock: number;
}

function flatten({ kind, count, ranges }: Pile, rules: Rules): FlatPile {
  const [least, most] = ranges[0];
  return {
    count,
    traits: traitsOf(kind, rules),
    leastAmount: amountOf(kind, least),
    // A jump's length is drawn later, once every jump has its square.
    amounts: isJump(kind) ? 1 : most - least + 1,
    stock: kind.stock?.(ranges.map(([only]) => only)) ?? 0,
  };
}

function jumpPilesOf(piles: readonly Pile[]): JumpPile[] {
  let dealt = 0;
  return piles.flatMap(({ kind, count, ranges: [[least, most]] }) => {
    const first = dealt;
    dealt += count;
    const [leastSteps, mostSteps] = kind === ladder ? [least, most] : [-most, -least];
    return isJump(kind) ? [{ first, count, leastSteps, mostSteps }] : [];
  });
}

/** Puts a pile on the drawn squares from place `first`, with the words from `next`. Gives the next unused word. */
function dealPile(
  { count, traits, leastAmount, amounts, stock }: FlatPile,
  first: number,
  next: number,
): number {
  const draws = Number(amounts > 1);
  for (let at = first; at < first + count; at++) {
    const square = drawn[at];
    landing[square] = (square << TRAIT_COUNT) | traits;
    amount[square] = leastAmount + below(words[next], amounts);
    firstStock[square] = stock;
    next += draws;
  }
  return next;
}

/** Deals the boards of a `Scatter`, one after another, into the arrays. */
export class FastScatter {
  private readonly streams: Streams;
  private readonly piles: readonly FlatPile[];
  private readonly race: Race;
  private readonly jumps: FastJumps | undefined;
  private readonly free: number;
  private readonly total: number;
  /** One board's draws: one for each free square, then the shuffle's, then the squares' numbers. */
  private readonly draws: number;

  constructor({ track, piles, rarity, total }: Scatter, seed: string, rules: Rules, lease: Lease) {
    clearBoard(track.finish);
    this.streams = new Streams(seed, "board");
    this.piles = piles.map((pile) => flatten(pile, rules));
    this.race = new Race(rarity, total, lease);
    this.free = rarity.length;
    this.total = total;
    const numbers = this.piles.reduce((sum, { count, amounts }) => sum + (amounts > 1 ? count : 0), 0);
    const jumps = jumpPilesOf(piles);
    this.jumps = jumps.length > 0 ? new FastJumps(jumps, track.finish) : undefined;
    this.draws = this.free + total - 1 + numbers + jumps.reduce((sum, { count }) => sum + count, 0);
  }

  deal(index: number): void {
    const total = this.total | 0;
    if (total === 0) return;
    // Only the previous board's squares need clearing.
    for (let at = 0; at < total; at++) {
      const square = drawn[at];
      landing[square] = square << TRAIT_COUNT;
      firstStock[square] = 0;
    }

    drawWords(this.streams.startOf(index), this.draws);
    this.race.run();
    // The shuffle of `Chance.shuffle`, with the draws that follow those of the race.
    let next = this.free | 0;
    for (let last = total - 1; last > 0; last--) {
      const other = below(words[next++], last + 1);
      const kept = drawn[last];
      drawn[last] = drawn[other];
      drawn[other] = kept;
    }

    let dealt = 0;
    for (const pile of this.piles) {
      next = dealPile(pile, dealt, next);
      dealt += pile.count;
    }
    this.jumps?.draw(next);
  }
}
