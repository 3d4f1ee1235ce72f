import { Streams } from "../../../core/chance";
import type { Rules } from "../rules";
import type { Pile, Scatter } from "../scatter";
import { amountOf, Layout, stockOf, TRAIT_BITS, traitsOf } from "./layout";
import { Race } from "./race";
import { below, drawWords } from "./words";

const TRAIT_COUNT = TRAIT_BITS.count;

/** A pile of built-in squares, of which only a hold's factor is ever drawn. */
interface FlatPile {
  readonly count: number;
  readonly traits: number;
  readonly leastAmount: number;
  /** How many values the amount can have. */
  readonly amounts: number;
  readonly stock: number;
}

function flatten({ kind, count, ranges }: Pile, rules: Rules): FlatPile {
  const [[least, most], second] = ranges;
  return {
    count,
    traits: traitsOf(kind, rules),
    leastAmount: amountOf(kind, least),
    amounts: most - least + 1,
    stock: stockOf(kind, least, second?.[0]),
  };
}

/** Deals the boards of a `Scatter`, one after another, into the same layout. */
export class FastScatter {
  readonly layout: Layout;
  private readonly streams: Streams;
  private readonly piles: readonly FlatPile[];
  private readonly race: Race;
  private readonly free: number;
  private readonly total: number;
  /** One board's draws: one for each free square, then the shuffle's, then the factors'. */
  private readonly words: Int32Array;

  constructor({ track, piles, rarity, total }: Scatter, seed: string, rules: Rules) {
    this.layout = new Layout(track.finish);
    this.streams = new Streams(seed, "board");
    this.piles = piles.map((pile) => flatten(pile, rules));
    this.race = new Race(rarity, total);
    this.free = rarity.length;
    this.total = total;
    const factors = this.piles.reduce((sum, { count, amounts }) => sum + (amounts > 1 ? count : 0), 0);
    this.words = new Int32Array(this.free + total + factors);
  }

  deal(index: number): void {
    const { words, total } = this;
    if (total === 0) return;
    const { landing, amount, stock } = this.layout;
    const { drawn } = this.race;
    for (let at = 0; at < total; at++) {
      const square = drawn[at];
      landing[square] = square << TRAIT_COUNT;
      stock[square] = 0;
    }

    drawWords(this.streams.startOf(index), words, words.length);
    this.race.run(words);
    let next = this.free;
    for (let last = total - 1; last > 0; last--) {
      const other = below(words[next++], last + 1);
      const kept = drawn[last];
      drawn[last] = drawn[other];
      drawn[other] = kept;
    }

    let dealt = 0;
    for (const pile of this.piles) {
      const { traits, leastAmount, amounts, stock: first } = pile;
      const draws = Number(amounts > 1);
      for (const end = dealt + pile.count; dealt < end; dealt++) {
        const square = drawn[dealt];
        landing[square] |= traits;
        amount[square] = leastAmount + below(words[next], amounts);
        stock[square] = first;
        next += draws;
      }
    }
  }
}
