// All chance comes from here: seedrandom's `tychei` generator, in streams named by (seed, purpose, index).
import tychei from "seedrandom/lib/tychei";
import { InputError } from "./errors";
import { quoted } from "./format";

/** A generator's whole state, as four 32-bit words that plain JSON can save. */
export type ChanceState = [number, number, number, number];

/** murmur3's finaliser: each bit that goes in flips about half of those that come out. */
function scramble(word: number): number {
  word = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  word = Math.imul(word ^ (word >>> 13), 0xc2b2ae35);
  return word ^ (word >>> 16);
}

/** Hashes a seed and a purpose. seedrandom's own seeding makes neighbouring seeds collide or correlate. */
function hashPath(seed: string, purpose: string): Int32Array {
  const path = `${seed.length}:${seed}${purpose}`;
  const words = Int32Array.of(0x243f6a88, 0x85a308d3, 0x13198a2e, 0x03707344);
  for (let at = 0; at < path.length + 2; at++) {
    const code = at < path.length ? path.charCodeAt(at) + 1 : 0;
    for (let word = 0; word < 4; word++) {
      words[word] = scramble((words[word] ^ code) + Math.imul(words[(word + 3) & 3], 0x9e3779b1));
    }
  }
  return words;
}

/** Gives the state that each numbered stream of a seed and a purpose begins in. */
export class Streams {
  private readonly path: Int32Array;

  constructor(seed: string, purpose: string) {
    this.path = hashPath(seed, purpose);
  }

  startOf(index: number): ChanceState {
    const { path } = this;
    const high = Math.imul((index / 2 ** 32) | 0, 0x7feb352d);
    const a = scramble(scramble(path[0] ^ index) + path[1] + high);
    const b = scramble(scramble(path[1] ^ index) + path[2] + high);
    const c = scramble(scramble(path[2] ^ index) + path[3] + high);
    const d = scramble(scramble(path[3] ^ index) + path[0] + high);
    // All zeros is the one state that the generator never leaves.
    return [(a | b | c | d) === 0 ? 1 : a, b, c, d];
  }
}

type Generator = ReturnType<typeof tychei>;

function generatorIn([a, b, c, d]: Readonly<ChanceState>): Generator {
  // The state takes the place of the seed, so the seed's value does not matter.
  return tychei(0, { state: { a: a | 0, b: b | 0, c: c | 0, d: d | 0 } });
}

/**
 * One stream of chance.
 *
 * @example
 * const chance = new Chance("report", "dice");
 * chance.select(7).roll(6); // the first roll of stream 7
 */
export class Chance {
  private readonly streams: Streams;
  private generator: Generator;

  constructor(seed: string, purpose: string, index: number = 0) {
    this.streams = new Streams(seed, purpose);
    this.generator = generatorIn(this.streams.startOf(index));
  }

  /** Goes on from where `save` left off. */
  static restore(state: Readonly<ChanceState>): Chance {
    const chance = new Chance("", "");
    chance.generator = generatorIn(state);
    return chance;
  }

  save(): ChanceState {
    const { a, b, c, d } = this.generator.state();
    return [a, b, c, d];
  }

  /** Goes to the beginning of stream `index` of this seed and purpose. */
  select(index: number): this {
    this.generator = generatorIn(this.streams.startOf(index));
    return this;
  }

  int32(): number {
    return this.generator.int32();
  }

  /** A number strictly between 0 and 1, so that its logarithm is finite. */
  uniform(): number {
    return ((this.int32() >>> 0) + 0.5) / 2 ** 32;
  }

  /** A whole number from 0 to `count` − 1. No value's chance is off by more than 2⁻³². */
  below(count: number): number {
    return Math.floor((this.int32() >>> 0) * (count / 2 ** 32));
  }

  /** A whole number from `least` to `most`, both included. */
  between(least: number, most: number): number {
    return least + this.below(most - least + 1);
  }

  roll(faces: number): number {
    return 1 + this.below(faces);
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.below(items.length)];
  }

  /** Shuffles in place. */
  shuffle<Items extends { length: number; [at: number]: unknown }>(items: Items): Items {
    for (let last = items.length - 1; last > 0; last--) {
      const other = this.below(last + 1);
      const kept = items[last];
      items[last] = items[other];
      items[other] = kept;
    }
    return items;
  }
}

/** The user's seed as text or, when none is given, a fresh one that is short enough to type again. */
export function seedOf(given: unknown): string {
  if (typeof given === "string") return given;
  if (typeof given === "number" && Number.isFinite(given)) return String(given);
  if (given !== undefined) throw new InputError(`seed must be text or a number, not ${quoted(given)}.`);
  const letters = "abcdefghjkmnpqrstuvwxyz23456789";
  return Array.from(
    crypto.getRandomValues(new Uint32Array(8)),
    (word) => letters[word % letters.length],
  ).join("");
}
