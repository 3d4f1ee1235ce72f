import type { Picture } from "../../charts/picture";
import { knownKeys, someText } from "../../core/check";
import { InputError } from "../../core/errors";
import { type Board, boardOf } from "../../games/ladders/board";
import { componentName } from "../../games/ladders/edits";
import {
  type Effects,
  effects as effectsOf,
  EFFECTS_KEYS,
  type EffectsRequest,
  planEffects,
} from "../../games/ladders/effects/effects";
import { effectsPictureOf } from "../../games/ladders/view/effects-picture";
import { checkLayout } from "../../games/ladders/view/layout";
import type { RunOptions } from "../running";
import type { PictureRequest } from "./boards";
import { loadInputs, runStudy } from "./run-study";

/** What taking away each jump, hold or other square does to the mean turns: exactly, if the board can be solved. */
export async function effects(request: EffectsRequest, options: RunOptions = {}): Promise<Effects> {
  const inputs = loadInputs(request, options, EFFECTS_KEYS);
  const plan = planEffects(inputs.request);
  return runStudy("Comparing", [plan.study], inputs, (running) => effectsOf(plan, running));
}

/** The board, coloured by what `effects` found on it. */
export function effectsPicture(
  board: Board,
  found: Effects,
  options: Pick<PictureRequest, "title" | "layout"> = {},
): Picture {
  knownKeys("the options", options, ["title", "layout"]);
  const names = new Set(boardOf(board).components().map(componentName));
  if (!Array.isArray(found?.rows) || !found.rows.every((row) => names.has(row.name))) {
    throw new InputError(
      "Give effectsPicture a board, and what `await ladders.effects(…)` found on that board.",
    );
  }
  const title = someText("title", options.title ?? "The turns that each square saves");
  return effectsPictureOf(board, found, title, checkLayout(options.layout));
}
