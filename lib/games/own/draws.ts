// The `chance` that a game is handed, over either a seeded stream or the solver's list of every answer.
import type { Chance } from "../../core/chance";
import { decimal, quoted } from "../../core/format";
import type { Draws } from "./definition";
import { DrawError } from "./errors";

/** A simulated step that draws more often than this is taken to be in an endless loop. */
const MOST_DRAWS = 1_000_000;
const MOST_FACES = 2 ** 32;

function checkList(call: string, list: unknown, least: number): void {
  if (!Array.isArray(list)) throw new DrawError(`gave chance.${call} ${quoted(list)}, and it needs a list`);
  if (list.length < least) throw new DrawError(`gave chance.${call} an empty list`);
}

function totalOf(weights: readonly number[]): number {
  checkList("weighted", weights, 1);
  let total = 0;
  for (const weight of weights) {
    if (!Number.isFinite(weight) || weight < 0)
      throw new DrawError(`gave chance.weighted the weight ${quoted(weight)}, and each must be 0 or more`);
    total += weight;
  }
  if (total === 0) throw new DrawError("gave chance.weighted no weight above 0");
  return total;
}

/** Checks each call of `chance`, and leaves the answers to a subclass. */
export abstract class DrawSource {
  /** Its functions need no `this`, so that a game may destructure them. */
  readonly draws: Draws = {
    roll: (faces) => {
      if (Number.isInteger(faces) && faces >= 1 && faces <= MOST_FACES) return 1 + this.below(faces);
      throw new DrawError(`gave chance.roll ${quoted(faces)}, and it needs a whole number of faces from 1`);
    },
    pick: (list) => {
      checkList("pick", list, 1);
      return list[this.indexIn(list)];
    },
    flip: (probability = 0.5) => {
      if (typeof probability === "number" && probability >= 0 && probability <= 1)
        return this.weighted([probability, 1 - probability], 1) === 0;
      throw new DrawError(`gave chance.flip ${quoted(probability)}, and it needs a probability from 0 to 1`);
    },
    weighted: (weights) => this.weighted(weights, totalOf(weights)),
    shuffle: (list) => {
      checkList("shuffle", list, 0);
      return this.permuted(list);
    },
  };

  /** Call it each time that one of the game's functions has returned. */
  endCall(): void {}

  protected abstract below(count: number): number;
  protected abstract indexIn(list: readonly unknown[]): number;
  protected abstract weighted(weights: readonly number[], total: number): number;
  protected abstract permuted<Item>(list: readonly Item[]): Item[];
}

/** Answers from a seeded stream. */
export class SampledDraws extends DrawSource {
  /** The calls of `shuffle` so far. */
  shuffles: number = 0;
  private drawn: number = 0;
  /** The stream to select at the next draw, or -1. Selecting is slow, and many streams are never drawn from. */
  private pending: number = -1;

  constructor(
    private readonly stream: Chance,
    private readonly mostDraws: number = MOST_DRAWS,
  ) {
    super();
  }

  /** Goes to the beginning of stream `index`. */
  select(index: number): this {
    this.pending = index;
    return this;
  }

  override endCall(): void {
    this.drawn = 0;
  }

  protected below(count: number): number {
    return this.counted().below(count);
  }

  protected indexIn(list: readonly unknown[]): number {
    return this.below(list.length);
  }

  protected weighted(weights: readonly number[], total: number): number {
    let left = this.counted().uniform() * total;
    for (let at = 0; at < weights.length; at++) if ((left -= weights[at]) < 0) return at;
    return weights.findLastIndex((weight) => weight > 0);
  }

  protected permuted<Item>(list: readonly Item[]): Item[] {
    this.shuffles++;
    return this.counted().shuffle(list.slice());
  }

  /** The stream for one more draw, which is counted against the limit. */
  private counted(): Chance {
    if (this.pending >= 0) this.stream.select(this.pending);
    this.pending = -1;
    if (++this.drawn <= this.mostDraws) return this.stream;
    throw new DrawError(
      `drew over ${decimal(this.mostDraws)} times in one call: look for a loop that never ends`,
    );
  }
}
