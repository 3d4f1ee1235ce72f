// What a user writes. Every type is inferred: the state from `start`, the choice from `choices`.

/** The only source of chance. The simulator samples each call, and the solver tries every answer. */
export interface Draws {
  /** A whole number from 1 to `faces`. */
  roll(faces: number): number;
  pick<Item>(list: readonly Item[]): Item;
  /** `true` with this probability, a half by default. */
  flip(probability?: number): boolean;
  /** An index, with a chance in proportion to its weight. */
  weighted(weights: readonly number[]): number;
  /** A shuffled copy. The list itself stays as it was. */
  shuffle<Item>(list: readonly Item[]): Item[];
}

/** `NoInfer`, which the cells' TypeScript 5.0 lacks: this use of a type plays no part in inferring it. */
type Inferred<Type> = [Type][Type extends unknown ? 0 : never];

/** As a constraint, this keeps `"roll" | "hold"` from widening to `string`. */
export type AnyChoice = string | number | boolean | object | null;

/** What a policy may give. Arithmetic gives any `number`, and `() => "roll"` any `string`, so play checks those. */
type Answer<Choice> = [Choice] extends [never]
  ? unknown
  : Choice extends number
    ? number
    : Choice extends string
      ? string
      : Choice;

/** Gives one of the `options`. */
export type Policy<State = unknown, Parameters = Record<string, unknown>, Choice = unknown> = (
  state: State,
  given: { options: Choice[]; player: number; chance: Draws; parameters: Parameters },
) => Answer<Choice> | undefined;

export interface Definition<
  State = unknown,
  Parameters = Record<string, unknown>,
  Choice = unknown,
  Result = object,
  PolicyName extends string = string,
> {
  readonly name: string;
  /** The number of seats; 1 by default. */
  readonly players?: number | ((given: { parameters: Inferred<Parameters> }) => number);
  /** The defaults. Every function gets the values in use as `parameters`, in its last argument. */
  readonly parameters?: Parameters;
  /** The first state: any plain JSON value. */
  start(given: { chance: Draws; parameters: Inferred<Parameters> }): State;
  /** Who chooses, from 1, and among what; or `null` when nobody does. Write it before `step`, to type `choice`. */
  choices?(
    state: Inferred<State>,
    given: { parameters: Inferred<Parameters> },
  ): { player: number; options: readonly Choice[] | readonly unknown[] } | null;
  /** The next state. It may change `state` and return it. */
  step(
    state: Inferred<State>,
    given: { chance: Draws; choice: Inferred<Choice>; parameters: Inferred<Parameters> },
  ): Inferred<State>;
  /** `null` while the game goes on, and then a row. Its `winner` is a seat from 1, or `null` for a draw. */
  result(state: Inferred<State>, given: { parameters: Inferred<Parameters> }): Result | null;
  /** Ways to choose, by name. `random` and `best` are always there. */
  readonly policies?: Record<PolicyName, Policy<Inferred<State>, Inferred<Parameters>, Inferred<Choice>>>;
  /** The state as text, for the prompt. */
  describe?(state: Inferred<State>, given: { parameters: Inferred<Parameters> }): string;
}
