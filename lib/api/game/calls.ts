// The calls that `defineGame` gives a game, with the types that flow from its definition.
import type { Row } from "../../core/rows";
import type { Axes, Varied } from "../../experiments/grid";
import type { Definition } from "../../games/own/definition";
import type { BestRow, Simulation, Solution } from "../../games/own/results";
import type { PlayRequest } from "../../games/own/session.node";
import type { SetupRequest } from "../../games/own/setup";
import type { StudyRequest } from "../../games/own/study/plan";
import type { DifferenceRow } from "../../study/difference";
import type { Value } from "../../study/measures";
import type { MeasureColumns, ValueColumns } from "../../study/tally";
import type { Changes } from "../../study/vary";
import type { RunOptions, SolveOptions } from "../running";

/** The fields of a result that are columns as they stand, and those of them that are measures. */
type FieldsOf<Result, Kind> = Exclude<
  { [Key in keyof Result]-?: Result[Key] extends Kind | undefined ? Key : never }[keyof Result] & string,
  "winner"
>;
type Columns<Result> = {
  [Key in FieldsOf<Result, Row[string]>]: Exclude<Result[Key & keyof Result], undefined> | null;
};
type Measured<Result> = "steps" | `seat${1 | 2 | 3 | 4 | 5 | 6 | 7 | 8}Wins` | FieldsOf<Result, Value>;

export type GameRow = Row & { game: number; finished: boolean; steps: number; winner: number | null };

export type EstimateRow<Name extends string> = Row &
  MeasureColumns<Name> & { games: number; finished: number; unfinished: number; seed: string };

export interface BestRequest<
  State = unknown,
  Parameters = Record<string, unknown>,
  Choice = unknown,
  PolicyName = string,
> extends SetupRequest<State, Parameters, Choice, PolicyName> {
  /** Picks the states to list. */
  readonly where?: (state: State) => boolean;
}

/** A game of your own. Every part of a request is optional, and the run options come last. */
export interface Game<
  State = unknown,
  Parameters = Record<string, unknown>,
  Choice = unknown,
  Result = object,
  PolicyName extends string = string,
> {
  readonly name: string;
  /** What `defineGame` was given. Spread it into another definition to make a variant. */
  readonly definition: Definition<State, Parameters, Choice, Result, PolicyName>;

  /** Plays many games, and gives each measure's mean with its 95% interval. */
  simulate<Name extends string = never>(
    request?: StudyRequest<State, Parameters, Choice, Result, PolicyName, Name>,
    options?: RunOptions,
  ): Promise<Simulation<Name | Measured<Result>>>;

  /** A row for each game, with the number that `play` replays it by. */
  games<Name extends string = never>(
    request?: StudyRequest<State, Parameters, Choice, Result, PolicyName, Name>,
    options?: RunOptions,
  ): Promise<(GameRow & Columns<Result> & ValueColumns<Name>)[]>;

  /** One flat row, in which each measure `x` has `xLow` and `xHigh`. */
  estimate<Name extends string = never>(
    request?: StudyRequest<State, Parameters, Choice, Result, PolicyName, Name>,
    options?: RunOptions,
  ): Promise<EstimateRow<Name | Measured<Result>>>;

  /**
   * Such a row for each combination. An axis is a parameter, or a seat's policy as `seat1`, `seat2`, ….
   *
   * @example
   * await pig.sweep({ seats: ["steady", "random"] }, { holdAt: "10..30:5" });
   */
  sweep<Given extends Axes, Name extends string = never>(
    request: StudyRequest<State, Parameters, Choice, Result, PolicyName, Name>,
    axes: Given,
    options?: RunOptions,
  ): Promise<(Varied<Given> & EstimateRow<Name | Measured<Result>>)[]>;

  /** What some changes do to each measure, paired on the same seeds. They are named as a sweep's axes are. */
  difference<Name extends string = never>(
    request: StudyRequest<State, Parameters, Choice, Result, PolicyName, Name>,
    changes: Changes,
    options?: RunOptions,
  ): Promise<DifferenceRow[]>;

  /** The exact length, outcomes and wins. */
  solve(
    request?: SetupRequest<State, Parameters, Choice, PolicyName>,
    options?: SolveOptions,
  ): Promise<Solution>;

  /** A row for each state in which a `best` seat chooses. Here every seat is `best` by default. */
  best(
    request?: BestRequest<State, Parameters, Choice, PolicyName>,
    options?: SolveOptions,
  ): Promise<BestRow[]>;

  /** What the terminal shows when `keys`, such as `"ccr"` or `"roll roll hold"`, are typed one by one. */
  play(
    request?: PlayRequest<State, Parameters, Choice, PolicyName>,
    keys?: string,
    options?: SolveOptions,
  ): Promise<string>;
}
