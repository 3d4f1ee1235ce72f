import { wholeNumber } from "../../../../core/check";
import { InputError } from "../../../../core/errors";
import type { Board } from "../../board";
import { LIMITS } from "../../limits";
import { boardFor, setupOf, type SetupRequest } from "../../setup";
import { roundedDown, trialCost } from "../cost";
import { type Goal, GOAL_KEYS, goalOf, type GoalRequest } from "../plan";
import { clamp } from "../span";

export interface BoardTuneRequest extends Omit<SetupRequest, "config" | "size" | "spread">, GoalRequest {
  /** Your board, or its file's path or text. It is not changed. */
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
/** The moves that the default search may play: some seconds' worth. */
const DEFAULT_MOVES = 3e8;
const MOST_DEFAULT_BUDGET = 4_000_000;

export function checkChanges(changes: unknown): number {
  return wholeNumber("changes", changes, 1, MOST_CHANGES);
}

export function checkBoardBudget(budget: unknown): number {
  return wholeNumber("budget", budget, LEAST_BUDGET, LIMITS.games);
}

export const BOARD_TUNE_KEYS: readonly string[] = [...GOAL_KEYS, "changes"];

export function planBoardTuning(request: BoardTuneRequest): BoardTunePlan {
  const configOption = Object.entries(request).find(
    ([name, value]) => ["pin", "bound", "bestBoard"].includes(name) && value !== undefined,
  );
  if (configOption)
    throw new InputError(`${configOption[0]} goes with a config. To limit a board's tuning, give changes.`);
  const setup = setupOf(request, BOARD_TUNE_KEYS);
  const goal = goalOf(request, setup);
  const affordable = clamp(DEFAULT_MOVES / trialCost(setup, goal.band), [LEAST_BUDGET, MOST_DEFAULT_BUDGET]);
  return {
    ...goal,
    board: boardFor(setup),
    mostChanges: checkChanges(request.changes ?? 3),
    budget: checkBoardBudget(request.budget ?? roundedDown(affordable)),
  };
}
