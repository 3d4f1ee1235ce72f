import type { DieSpec } from "../../games/ladders/dice";
import {
  BOARD_TUNE_KEYS,
  type BoardTuneRequest,
  planBoardTuning,
} from "../../games/ladders/tune/own-board/plan";
import { type BoardTuning, tuneBoard } from "../../games/ladders/tune/own-board/tune";
import { planTuning, type TuneRequest } from "../../games/ladders/tune/plan";
import { tune as tunePlan, type Tuning } from "../../games/ladders/tune/tune";
import type { RunOptions } from "../running";
import { loadInputs, runStudy } from "./run-study";

function hasBoard(request: BoardTuneRequest | TuneRequest): request is BoardTuneRequest {
  return (request as BoardTuneRequest | null)?.board !== undefined;
}

/** Searches for the few changes to your own board that put most games in a band of turns, and confirms them. */
export function tune(request: BoardTuneRequest, options?: RunOptions): Promise<BoardTuning>;
/** Tunes a config for dice such as `"2d6"`. */
export function tune(
  request: TuneRequest & { readonly die: string },
  options?: RunOptions,
): Promise<Tuning<DieSpec>>;
/** Searches for the config, and the one board, that put most games in a band of turns, and confirms them afresh. */
export function tune(request: TuneRequest, options?: RunOptions): Promise<Tuning>;
export async function tune(
  request: BoardTuneRequest | TuneRequest,
  options: RunOptions = {},
): Promise<BoardTuning | Tuning<DieSpec>> {
  const inputs = loadInputs(request, options, BOARD_TUNE_KEYS);
  if (hasBoard(inputs.request)) {
    const plan = planBoardTuning(inputs.request);
    return runStudy("Tuning", [plan], inputs, (running) => tuneBoard(plan, running));
  }
  const plan = planTuning(inputs.request);
  return runStudy("Tuning", [plan], inputs, (running) => tunePlan(plan, running));
}
