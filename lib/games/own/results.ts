// What a simulation and the solver give.
import type { Cell, Row } from "../../core/rows";
import type { Interval } from "../../stats/intervals";
import type { MeasureEstimate } from "../../study/tally";

export interface Simulation<Name extends string = string> {
  seed: string;
  games: number;
  finished: number;
  /** Games still going after `maxSteps`. They count in no measure. */
  unfinished: number;
  /** `steps`, `seat1Wins`, …, each other number or boolean of the result, and the request's own. */
  measures: Record<Name, MeasureEstimate> & Record<string, MeasureEstimate>;
  /** Of the finished games. */
  winsBySeat: (number | null)[];
  winsBySeatCi95: (Interval | null)[];
}

/** A distinct result, with its `chance` of all games. */
export type OutcomeRow = Row & { winner: number | null; chance: number };

/** The exact answers. A figure that is undefined, or cannot be found to a relative error of 1e-9, is `null`. */
export interface Solution {
  /** The states in which the game goes on. */
  states: number;
  /** The chance that the game ends at all. */
  finishProbability: number;
  /** This and `winsBySeat` are given that the game ends. */
  steps: Record<"mean" | "sd" | "min" | "median" | "p90" | "p99", number | null>;
  /** The chance of ending on step 1, 2, …, until 1e-12 of the finishing probability is left, or `maxSteps`. */
  distribution: number[];
  /** The chance of ending on a later step. */
  tail: number | null;
  outcomes: OutcomeRow[];
  winsBySeat: (number | null)[];
  /** With `maximise` or `minimise`: the mean of that figure, given that the game ends. */
  expected?: number | null;
}

/** The columns of the state, and then these. */
export type BestRow = Row & {
  /** Who chooses. */
  seat: number;
  /** The option that `best` takes; as JSON, if it is a list or an object. */
  choice: Cell;
  /** That seat's chance of winning from here. */
  winChance: number;
  /** The chance that the game ends with no winner. Only a game of two or more that can be drawn has it. */
  drawChance?: number;
  /** With `maximise` or `minimise`: the mean of that figure from here, given that the game ends. */
  expected?: number | null;
};
