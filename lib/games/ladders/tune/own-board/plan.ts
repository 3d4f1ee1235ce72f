import { wholeNumber } from "../../../../core/check";
import { InputError } from "../../../../core/errors";
import type { Board } from "../../board";
import { LIMITS } from "../../limits";
import { boardFor, setupOf, type SetupRequest } from "../../setup";
import { clamp } from "../bounds";
import { roundedDown, trialCost } from "../cost";
import { type Goal, GOAL_KEYS, goalOf, type GoalRequest } from "../plan";

export interface BoardTuneRequest extends Omit<SetupRequest, "config" | "size" | "spread">, GoalRequest {
  /** Your board, or its file's text. It is not changed. */
  readonly board: Board | string;
  /** The most components to add, remove or alter; 3 by default. */
  readonly changes?: number;
}

/** A checked request to tune a board. */
export interface BoardTunePlan extends Goal {
  readonly board: Board;
  readonly mostChanges: number;
  readonly budget: number;
}

const MOST_CHANGES = 20;
const LEAST_BUDGET = 1_000;
/** In moves: the default search takes some seconds. */
const WORK = 3e8;
const MOST_BY_DEFAULT = 4_000_000;

export function planBoardTuning(request: BoardTuneRequest): BoardTunePlan {
  const ofConfigs = Object.entries(request).find(
    ([name, value]) => ["pin", "bound", "bestBoard"].includes(name) && value !== undefined,
  );
  if (ofConfigs)
    throw new InputError(`${ofConfigs[0]} goes with a config. To limit a board's tuning, give changes.`);
  const setup = setupOf(request, [...GOAL_KEYS, "changes"]);
  const goal = goalOf(request, setup);
  const affordable = clamp(WORK / trialCost(setup, goal.band), [LEAST_BUDGET, MOST_BY_DEFAULT]);
  return {
    ...goal,
    board: boardFor(setup),
    mostChanges: wholeNumber("changes", request.changes ?? 3, 1, MOST_CHANGES),
    budget: wholeNumber("budget", request.budget ?? roundedDown(affordable), LEAST_BUDGET, LIMITS.games),
  };
}
