// A game in progress. It is plain JSON, and is never changed in place.
import type { CountryFacts, Rate, Resources, Scenario } from "./scenario";

/** A card's effect that runs for some days. A country lists those in force as its `measures`. */
export interface TimedEffect {
  readonly card: string;
  readonly quantity: Rate | "economy";
  /** A percentage of the rate, or points of economy a day. */
  readonly amount: number;
  readonly lastDay: number;
}

export interface Country extends CountryFacts {
  readonly susceptible: number;
  /** The last day's new infections. */
  readonly increase: number;
  /** Its score, from 0 to 100. */
  readonly index: number;
  /** The timed effects that are in force. */
  readonly measures: readonly TimedEffect[];
  /** The action cards that have changed a rate here for good, once for each time. */
  readonly received: readonly string[];
}

/** A private copy, which one day's rules or a forecast may change. */
export type Draft<Value> = { -readonly [Key in keyof Value]: Value[Key] };

/** A card by name, and the country or region that it is aimed at. A worldwide card has no target. */
export interface Aimed {
  readonly card: string;
  readonly target?: string;
}

/** `play` from the hand, `buy` at the market and `pass` end the day. The others do not. */
export type Move =
  | ({ readonly kind: "play" | "buy" } & Aimed)
  | { readonly kind: "staff" | "equipment"; readonly amount: number }
  | { readonly kind: "redraw" | "pass" };

/** A finished day: its two cards, and the PI that they left. */
export interface Day {
  readonly action: Aimed | null;
  readonly event: Aimed | null;
  readonly pi: number;
}

export type Outcome = "won" | "lost" | "timedOut";

/** Action cards, each as its place in the scenario's list. */
export interface Piles {
  readonly deck: readonly number[];
  readonly hand: readonly number[];
  readonly bin: readonly number[];
}

export interface Game {
  readonly scenario: Scenario;
  readonly seed: string;
  /** The first day is 1. Once the game is over, the day on which it ended. */
  readonly day: number;
  readonly resources: Resources;
  readonly income: Resources;
  readonly countries: readonly Country[];
  readonly piles: Piles;
  /** How often today's hand has been changed. */
  readonly redraws: number;
  readonly pi: number;
  readonly history: readonly Day[];
  readonly outcome: Outcome | null;
}
