// Random boards, as in "The board" in docs/rules.md.
import quickselect from "quickselect";
import { Chance } from "../../core/chance";
import { Board, type Track } from "./board";
import { type Config, countsOf, rangesOf } from "./config";
import { isJump, ladder } from "./squares/jumps";
import type { Kind } from "./squares/kind";
import { kindsWith } from "./squares/kinds";

/** The standard deviation of the placement as a share of the track, or `even` for a uniform one. */
export type Spread = number | "even";

/**
 * A smaller deviation picks the same squares, but its weights are so large that ties are no longer broken at
 * random.
 */
const LEAST_DEVIATION = 0.1;
/** Beyond e to this power, weights overflow and only their logarithms can be used. */
const MOST_LOG_WEIGHT = 600;

/** The components that one line of a config puts on each board. */
export interface Pile {
  readonly kind: Kind;
  readonly count: number;
  /** The least and the greatest of each of their numbers. */
  readonly ranges: readonly (readonly [least: number, most: number])[];
}

export function trackOf(size: number): Track {
  return { start: 0, finish: size * size - 1, width: size };
}

/** The squares of one board on which a jump may end: all but those that were dealt a jump. */
class FarEnds {
  private readonly squares: number[] = [];
  /** For each square, and for one past the finish: how many of `squares` come before it. */
  private readonly countBefore: number[] = [0];

  constructor({ finish }: Track, jumps: ReadonlySet<number>) {
    for (let square = 0; square <= finish; square++) {
      if (!jumps.has(square)) this.squares.push(square);
      this.countBefore.push(this.squares.length);
    }
  }

  /** Draws evenly from those between two squares, which may be off the board. */
  draw(lowest: number, highest: number, chance: Chance): number | undefined {
    const before = (square: number): number =>
      this.countBefore[Math.max(0, Math.min(square, this.countBefore.length - 1))];
    const [first, count] = [before(lowest), before(highest + 1) - before(lowest)];
    return count > 0 ? this.squares[first + chance.below(count)] : undefined;
  }
}

/** Deals a config's random boards. */
export class Scatter {
  readonly track: Track;
  readonly piles: readonly Pile[];
  /** How many components a board has. */
  readonly total: number;
  /** For each free square, from square 1: 1 ÷ its weight or, if `inLogs`, the logarithm of that. */
  readonly rarity: Float64Array;
  readonly inLogs: boolean;
  private readonly kinds: readonly Kind[];
  private readonly chance: Chance;
  // Kept from board to board, since making a typed array takes longer than filling a small one.
  private readonly arrivals: Float64Array;
  private readonly ranked: Float64Array;

  constructor(config: Config, size: number, spread: Spread, seed: string) {
    this.track = trackOf(size);
    const { finish } = this.track;
    const free = finish - 1;
    const counts = countsOf(config, free);
    this.piles = config.lines.map((line, at) => ({
      kind: line.kind,
      count: counts[at],
      ranges: rangesOf(line),
    }));
    this.total = counts.reduce((sum, count) => sum + count, 0);
    this.kinds = kindsWith(config.lines.map((line) => line.kind));
    this.chance = new Chance(seed, "board");

    const deviation = spread === "even" ? Infinity : Math.max(LEAST_DEVIATION, spread * finish);
    const logs = new Float64Array(free).map((_, at) => ((at + 1 - finish / 2) / deviation) ** 2 / 2);
    this.inLogs = logs[0] > MOST_LOG_WEIGHT;
    this.rarity = this.inLogs ? logs : logs.map(Math.exp);
    this.arrivals = new Float64Array(free);
    this.ranked = new Float64Array(free);
  }

  /** Board number `index` of the seed. */
  deal(index: number): Board {
    this.chance.select(index);
    const board = new Board(this.track, this.kinds);
    const squares = this.chance.shuffle(this.drawSquares());
    const jumps: [square: number, pile: Pile][] = [];
    let dealt = 0;
    for (const pile of this.piles) {
      const end = dealt + pile.count;
      if (isJump(pile.kind)) for (; dealt < end; dealt++) jumps.push([squares[dealt], pile]);
      else for (; dealt < end; dealt++) board.put(squares[dealt], pile.kind, this.drawNumbers(pile));
    }
    if (jumps.length > 0) this.putJumps(board, new Map(jumps));
    return board;
  }

  /** Each jump draws its length once all are placed. One with no length that fits leaves its square empty. */
  private putJumps(board: Board, jumps: ReadonlyMap<number, Pile>): void {
    const ends = new FarEnds(this.track, new Set(jumps.keys()));
    for (const [square, { kind, ranges }] of jumps) {
      const [[least, most]] = ranges;
      const end =
        kind === ladder
          ? ends.draw(square + least, square + most, this.chance)
          : ends.draw(square - most, square - least, this.chance);
      if (end !== undefined) board.put(square, kind, [end]);
    }
  }

  /**
   * Weighted sampling without replacement, by an exponential race: each square gets a random arrival time whose
   * rate is its weight, and the earliest are drawn. It costs the same however full the board is.
   */
  private drawSquares(): number[] {
    const { arrivals, ranked, rarity, total } = this;
    if (total === 0) return [];
    for (let at = 0; at < arrivals.length; at++) {
      const wait = -Math.log(this.chance.uniform());
      arrivals[at] = this.inLogs ? Math.log(wait) + rarity[at] : wait * rarity[at];
    }
    ranked.set(arrivals);
    quickselect(ranked, total - 1);
    const cutOff = ranked[total - 1];
    const squares = new Array<number>(total);
    let found = 0;
    for (let at = 0; at < arrivals.length; at++) if (arrivals[at] < cutOff) squares[found++] = at + 1;
    for (let at = 0; found < total; at++) if (arrivals[at] === cutOff) squares[found++] = at + 1;
    return squares;
  }

  private drawNumbers({ ranges }: Pile): number[] {
    const numbers = new Array<number>(ranges.length);
    for (let field = 0; field < ranges.length; field++) {
      const { 0: least, 1: most } = ranges[field];
      numbers[field] = least === most ? least : this.chance.between(least, most);
    }
    return numbers;
  }
}
