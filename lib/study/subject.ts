// What a game must provide to get `games`, `estimate`, `sweep` and `difference`.
import type { Row } from "../core/rows";
import type { Context, Range } from "../experiments/model";
import { measurerOf } from "./measurer";
import { type CheckedMeasures, refuseClash, type Values, columnsOfEstimates } from "./measures";
import type { Tally } from "./tally";

/** A checked request. It is plain JSON, unless it holds a cell's functions and so runs inline. */
export interface Plan<Setup, Game> {
  readonly setup: Setup;
  readonly seed: string;
  readonly games: number;
  /** Game i belongs to unit i mod `units`. Units are independent, and the games within one need not be. */
  readonly units: number;
  readonly measures: CheckedMeasures<Game>;
}

/** One finished game. */
export interface Played<Game> {
  /** Its row of `games`, with the number that replays it. */
  readonly row: Row;
  /** The values of the built-in measures. One that is left out does not count. */
  readonly figures: Values;
  /** What a user's measure is given. It is valid until the next game is played, and absent if this one was cut short. */
  readonly game: Game | undefined;
  /** Its values also count under `group.name`, as each gladiator's do in the arena. */
  readonly group?: string;
}

/** Plays game `index`, from 0. Most games give one result; the arena gives one for each gladiator. */
export type Play<Game> = (index: number) => readonly Played<Game>[] | Promise<readonly Played<Game>[]>;

/** Everything that was counted in a plan's games. */
export interface Totals<Extras = undefined> {
  figures: Tally;
  measures: Tally;
  extras: Extras;
}

/** All that `games` and `difference` need of a game. */
export interface Playable<Setup, Game> {
  /** The name under which worker.ts lists it. */
  readonly name: string;
  /** Gets ready to play. It is called for each chunk, where the chunk runs. */
  open(setup: Setup, seed: string, context: Context): Play<Game>;
  /** How many games take about 50 ms. Results may depend on it, so it may not depend on the machine. */
  gamesInChunk(setup: Setup): number;
  /** Names a game in a message, as `game 7`. */
  describe(row: Row): string;
}

/** A game whose estimates and sweeps are made here too. */
export interface Subject<Setup, Game, Extras = undefined> extends Playable<Setup, Game> {
  /** The row of `estimate`, to which the user's measures are added. */
  estimateRow(plan: Plan<Setup, Game>, totals: Totals<Extras>): Row;
  /** Sums the figures with no origin taken off, for a game whose released results depend on that rounding. */
  readonly rawSums?: boolean;
  /** Counts what is not a mean, such as a histogram. It is plain JSON. */
  readonly extras?: {
    of(games: readonly Game[]): Extras;
    merge(earlier: Extras, later: Extras): Extras;
  };
}

/** A finished game, with the values of the user's measures. */
export interface Measured<Game> extends Played<Game> {
  readonly values: Values;
}

/** Plays and measures any game of a plan, and pauses between games when it is time. */
export function playerOf<Setup, Game>(
  subject: Playable<Setup, Game>,
  { setup, seed, measures }: Plan<Setup, Game>,
  context: Context,
): (index: number) => Promise<Measured<Game>[]> {
  const play = subject.open(setup, seed, context);
  const measure = measurerOf(measures, context.plugins);
  const names = Object.keys(measures);
  return async (index) => {
    if (context.due()) await context.pause();
    return (await play(index)).map(({ row, figures, game, group }) => {
      // The columns of a user's own game are not known until it has been played.
      if (names.some((name) => Object.hasOwn(row, name) || Object.hasOwn(figures, name))) {
        refuseClash(measures, [...Object.keys(row), ...columnsOfEstimates(Object.keys(figures))]);
      }
      const values = measure(game, () => subject.describe(row));
      return { row, figures, game, group, values };
    });
  };
}

/** Each game of some units, a unit at a time. */
export function* gamesOfUnits(
  { games, units }: Pick<Plan<unknown, never>, "games" | "units">,
  { from, to }: Range,
): Generator<{ index: number; endsUnit: boolean }> {
  for (let unit = from; unit < to; unit++) {
    for (let index = unit; index < games; index += units) yield { index, endsUnit: index + units >= games };
  }
}

/** It may be a fraction, which `replicate` rounds to a whole number from 1. */
export function unitsInChunk<Setup, Game>(
  subject: Playable<Setup, Game>,
  { setup, games, units }: Plan<Setup, Game>,
): number {
  return subject.gamesInChunk(setup) / (games / units);
}
