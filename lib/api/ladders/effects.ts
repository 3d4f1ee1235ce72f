import {
  type Effects,
  effects as effectsOf,
  type EffectsRequest,
  planEffects,
} from "../../games/ladders/effects/effects";
import type { RunOptions } from "../running";
import { runStudy, withPlugins } from "./studies";

/** What taking away each jump, hold or other square does to the mean turns: exactly, if the board can be solved. */
export async function effects(request: EffectsRequest, options: RunOptions = {}): Promise<Effects> {
  const plan = planEffects(withPlugins(request, options));
  return runStudy("Comparing", plan.study.setup, options, (running) => effectsOf(plan, running));
}
