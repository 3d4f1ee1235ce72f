// From a study's request to its plan, or to the plans of a sweep.
import { seedOf } from "../../../core/chance";
import { didYouMean, wholeNumber } from "../../../core/check";
import { InputError } from "../../../core/errors";
import { printable, quoted } from "../../../core/format";
import type { Plugin } from "../../../experiments/model";
import { checkMeasures, type Measures, columnsOfEstimates } from "../../../study/measures";
import type { Plan } from "../../../study/subject";
import type { Planner } from "../../../study/vary";
import type { Definition } from "../definition";
import { type Setup, setupOf, type SetupRequest } from "../setup";

const DEFAULT_GAMES = 10_000;
const MOST_GAMES = 1e12;
const COLUMNS = [
  "game",
  "games",
  "finished",
  "unfinished",
  "seed",
  "winner",
  ...columnsOfEstimates(["steps"]),
];

/** What a measure is given. */
export interface FinishedGame<State = unknown, Result = object> {
  readonly steps: number;
  /** A seat from 1, or `null`. */
  readonly winner: number | null;
  readonly result: Result;
  /** The last state. */
  readonly state: State;
}

export interface StudyRequest<
  State = unknown,
  Parameters = Record<string, unknown>,
  Choice = unknown,
  Result = object,
  PolicyName = string,
  Name extends string = string,
> extends SetupRequest<State, Parameters, Choice, PolicyName> {
  /** 10,000 by default. */
  readonly games?: number;
  readonly seed?: string | number;
  readonly measures?: Measures<FinishedGame<State, Result>, Name>;
}

const STUDY_KEYS = ["games", "seed", "measures"];

export interface StudySetup extends Setup {
  /** The definition; or the name of one that a plug-in exports, which can run on threads and the queue too. */
  readonly game: Definition | string;
  readonly games: number;
  /** The columns that a sweep's row begins with. */
  readonly varied: readonly string[];
}

export type StudyPlan = Plan<StudySetup, FinishedGame>;

/** The seat, from 1, that an axis such as `seat2` names. */
function seatNamed(name: string): number | undefined {
  return /^seat[1-9]\d*$/.test(name) ? Number(name.slice(4)) : undefined;
}

/** Varies a parameter by its name, and a seat's policy as `seat1`, `seat2`, …. `game` is what the plans will hold. */
export function plannerFor(
  definition: Definition,
  game: StudySetup["game"],
  request: StudyRequest,
  plugins: readonly Plugin[],
): Planner<StudyPlan> {
  const { seats } = setupOf(definition, request, STUDY_KEYS);
  const seed = seedOf(request.seed);
  const games = wholeNumber("games", request.games ?? DEFAULT_GAMES, 1, MOST_GAMES);
  const measures = checkMeasures(request.measures, plugins, COLUMNS);
  const parameterNames = Object.keys(definition.parameters ?? {});
  return (varied) => {
    const seatAxes = varied.filter((name) => !parameterNames.includes(name));
    const unknown = seatAxes.find((name) => seatNamed(name) === undefined);
    if (unknown !== undefined) {
      const hint = didYouMean(unknown, [...parameterNames, ...seats.map((_, seat) => `seat${seat + 1}`)]);
      throw new InputError(printable(`${definition.name} has no parameter ${quoted(unknown)}. ${hint}`));
    }
    return (values) => {
      const changed = Object.entries(values).filter(([name]) => !seatAxes.includes(name));
      const asked = { ...request, parameters: { ...request.parameters, ...Object.fromEntries(changed) } };
      const seated: unknown[] = [...setupOf(definition, asked, STUDY_KEYS).seats];
      for (const name of seatAxes)
        seated[wholeNumber("The seat", seatNamed(name), 1, seated.length) - 1] = values[name];
      const setup = setupOf(definition, { ...asked, seats: seated as Setup["seats"] }, STUDY_KEYS);
      return { setup: { ...setup, game, games, varied }, seed, games, units: games, measures };
    };
  };
}
