import { trueOrFalse, wholeNumber } from "../../../core/check";
import { InputError } from "../../../core/errors";
import { decimal } from "../../../core/format";
import { checkHouseRules } from "../house-rules";
import { LIMITS } from "../limits";
import { trackOf } from "../scatter";
import { type Setup, setupOf, type SetupRequest } from "../setup";
import type { Source } from "../source";
import { type Band, bandOf } from "../study/band";
import { type BoundedParameter, boundedParameters, type BoundsRequest } from "./bounds";
import { roundedDown, trialCost } from "./cost";
import { clamp } from "./span";

/** What tuning takes, whether of a config or of a board. */
export interface GoalRequest {
  /** The band of turns to put games in; `[50, 100]` by default. */
  readonly turns?: readonly number[] | string;
  /** Games to search with. By default, some seconds' worth. */
  readonly budget?: number;
  /** Fresh games with which to confirm each finalist; by default 10,000, or fewer if they are long. */
  readonly games?: number;
  /** Write the die, the players and the rules into the board. House rules and other dice always are. */
  readonly withRules?: boolean;
}

export interface TuneRequest extends Omit<SetupRequest, "board">, GoalRequest, BoundsRequest {
  /** Whether to search for the best single board too, with a third of the budget; true by default. */
  readonly bestBoard?: boolean;
}

export type ScatteredSetup = Setup & { readonly source: Extract<Source, { size: number }> };

export interface Goal {
  readonly setup: Setup;
  readonly band: Band;
  /** The games with which to confirm each finalist, if the user gave a number. */
  readonly games: number | undefined;
  readonly withRules: boolean;
}

/** A checked request to tune a config. */
export interface TunePlan extends Goal {
  readonly setup: ScatteredSetup;
  readonly parameters: readonly BoundedParameter[];
  /** `boards` is 0 when no board is wanted. */
  readonly budget: { readonly configs: number; readonly boards: number };
}

export const GOAL_KEYS: readonly (keyof GoalRequest)[] = ["turns", "budget", "games", "withRules"];

const LEAST_BUDGET = 300;
/** The moves that the default search among configs may play: two or three seconds' worth. */
const DEFAULT_MOVES = 1.4e8;
const MOST_DEFAULT_BUDGET = 400_000;

export function checkConfigBudget(budget: unknown): number {
  return wholeNumber("budget", budget, LEAST_BUDGET, LIMITS.games);
}

function budgetOf({ budget, bestBoard = true }: TuneRequest, setup: Setup, band: Band): TunePlan["budget"] {
  const wantsBoard = trueOrFalse("bestBoard", bestBoard);
  if (budget === undefined) {
    const affordable = clamp(DEFAULT_MOVES / trialCost(setup, band), [LEAST_BUDGET, MOST_DEFAULT_BUDGET]);
    // A round and even number, so that it is easy to read and can be halved.
    const step = roundedDown(affordable / 10) * 2;
    const configs = step * Math.floor(affordable / step);
    return { configs, boards: wantsBoard ? configs / 2 : 0 };
  }
  const total = checkConfigBudget(budget);
  const boards = wantsBoard ? Math.floor(total / 3) : 0;
  return { configs: total - boards, boards };
}

export function goalOf({ turns, games, withRules = false }: GoalRequest, setup: Setup): Goal {
  const band = bandOf(turns);
  if (band[0] > setup.maxTurns) {
    throw new InputError(
      `The band starts at ${decimal(band[0])} turns, but a game is given up after ${decimal(setup.maxTurns)}. Raise max-turns.`,
    );
  }
  return {
    setup,
    band,
    games: games === undefined ? undefined : wholeNumber("games", games, 1, LIMITS.games),
    withRules: trueOrFalse("withRules", withRules),
  };
}

export function planTuning(request: TuneRequest): TunePlan {
  if (request && request.config === undefined)
    throw new InputError("Tuning needs a config or a board to start from.");
  if (request && "changes" in request) throw new InputError("changes goes with a board, not a config.");
  const setup = setupOf(request, [...GOAL_KEYS, "bestBoard", "pin", "bound"]) as ScatteredSetup;
  const goal = goalOf(request, setup);
  const parameters = boundedParameters(setup.source.config, setup.die, request);
  // The smallest die that may be tried must give the rolls that the rules name.
  if (typeof setup.die === "number")
    checkHouseRules(setup.rules, parameters[0].span[0], setup.players, trackOf(setup.source.size));
  return { ...goal, setup, parameters, budget: budgetOf(request, setup, goal.band) };
}
