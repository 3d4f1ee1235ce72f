import { LIMITS } from "../limits";
import type { Rules } from "../rules";

/** One whole number that each square of a kind carries. */
export interface Field {
  readonly name: string;
  /** -1,000,000 by default. */
  readonly least?: number;
  /** 1,000,000 by default. */
  readonly most?: number;
  /** A config gives a least and a greatest value, and each square draws its own between them. */
  readonly drawn?: boolean;
}

/** A token on a square, as the square's kind sees it. The game reuses this object, so do not keep it. */
export interface Visit {
  readonly square: number;
  readonly start: number;
  readonly finish: number;
  readonly rules: Rules;
  /** The first roll of this move. */
  readonly roll: number;
  /** The value that the token is held with, or 0 if it is free. */
  readonly value: number;
  /** The token's pieces. */
  treasure: number;
  /** A whole number that the square keeps during one game, such as what is left in a pot. */
  stock: number;
  /** This square's number for `fields[field]`. */
  number(field: number): number;
  /** From `land`: the token goes on to `square` and lands there. The rules for the board's ends apply. */
  sendTo(square: number): void;
  /** A fresh roll of the game's die: the only chance that a square may use. */
  rollAgain(): number;
}

/** How a square that holds tokens lets them go. */
export interface Holding {
  /** Anyone may leave a list; only the front may leave a queue, and only the head a heap. */
  readonly container: "list" | "queue" | "heap";
  /** Whether a token must roll the value that it is held with. */
  mustMatch?(rules: Rules): boolean;
  /** Any further condition for leaving. */
  opens?(visit: Visit): boolean;
  /** How far it goes when it leaves. */
  steps(visit: Visit): number;
}

/**
 * A kind of square: its syntax, behaviour and label.
 *
 * @example
 * const toll: Kind = {
 *   name: "Toll",
 *   fields: [{ name: "pieces", least: 0 }],
 *   movement: "alone",
 *   land: (visit) => void (visit.treasure = Math.max(0, visit.treasure - visit.number(0))),
 * };
 */
export interface Kind {
  /** Begins its lines in a config or board file. */
  readonly name: string;
  readonly aliases?: readonly string[];
  /** The numbers that follow the percentage in a config, or the square in a board file. */
  readonly fields: readonly Field[];
  /**
   * What decides where a token goes from here. `alone`: only the square's numbers, the rolls and the token's
   * value. `blocking`: also who is ahead of it in the container. Leave it out if treasure, stock or anything
   * else does; the board can then be played and simulated, but not solved.
   */
  readonly movement?: "alone" | "blocking";
  /** What the label means, for the key under a map. */
  readonly key?: string;
  /** A few characters for the map. */
  label?(numbers: readonly number[], stock: number): string;
  /** The square's stock when a game begins; 0 by default. */
  stock?(numbers: readonly number[]): number;
  /** What happens to a token that lands here. */
  land?(visit: Visit): void;
  /** Present if the square holds a token that lands on it and is not sent on. */
  readonly hold?: Holding;
  /** How many of its next moves a token misses, if it lands here and is not sent on. It does not roll again. */
  misses?(numbers: readonly number[]): number;
}

export type ActingKind = Kind & Required<Pick<Kind, "land">>;
export type HoldingKind = Kind & Required<Pick<Kind, "hold">>;

export function namesOf(kind: Kind): string[] {
  return [kind.name, ...(kind.aliases ?? [])];
}

export function findKind(word: string, kinds: readonly Kind[]): Kind | undefined {
  const wanted = word.toLowerCase();
  const isWanted = (name: string): boolean => name.toLowerCase() === wanted;
  return kinds.find((kind) => isWanted(kind.name) || kind.aliases?.some(isWanted));
}

export function boundsOf({ least = -LIMITS.pot, most = LIMITS.pot }: Field): [number, number] {
  return [least, most];
}

export function labelOf(kind: Kind, numbers: readonly number[], stock: number): string {
  return String(kind.label?.(numbers, stock) ?? `${kind.name.slice(0, 2)}${numbers.join(",")}`);
}
