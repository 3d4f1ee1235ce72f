import { listed } from "../../core/format";
import type { Axes } from "../../experiments/grid";
import type { Running } from "../../experiments/model";
import { kindsUsedBy, type Setup, type SetupRequest } from "../../games/ladders/setup";
import { kindsIn, kindsWith } from "../../games/ladders/squares/kinds";
import { planOf, type SimulateRequest } from "../../games/ladders/study/plan";
import { plannerFor } from "../../games/ladders/study/planner";
import { simulate as simulatePlan } from "../../games/ladders/study/simulate";
import type { Summary } from "../../games/ladders/study/summary";
import { sweep as sweepPlan, type SweepRow } from "../../games/ladders/study/sweep";
import { planSweep } from "../../study/vary";
import { loadPlugins } from "../plugins";
import { type RunOptions, withRunning } from "../running";

/** The request with the plug-ins' squares added, so that the text of its config or board may name them. */
export function withPlugins<Request extends SetupRequest>(request: Request, options: RunOptions): Request {
  if (options?.plugins === undefined) return request;
  return { ...request, kinds: kindsWith(kindsIn(loadPlugins(options.plugins)), request?.kinds) };
}

/** Runs a study of a setup where the options say, or inline if it has a square that only this thread knows. */
export function runStudy<Result>(
  label: string,
  setup: Setup,
  options: RunOptions,
  study: (running: Running) => Promise<Result>,
): Promise<Result> {
  const shared = kindsIn(loadPlugins(options?.plugins));
  const local = kindsUsedBy(setup.source).filter((kind) => !shared.includes(kind));
  const names = local.length > 0 ? `the square ${listed(local.map((kind) => kind.name))}` : undefined;
  return withRunning({ label, local: names }, options, study);
}

/** Plays many seeded games, and summarises them with 95% intervals. */
export async function simulate(request: SimulateRequest, options: RunOptions = {}): Promise<Summary> {
  const plan = planOf(withPlugins(request, options));
  return runStudy("Simulating", plan.setup, options, (running) => simulatePlan(plan, running));
}

/** One tidy row for each combination of the axes, such as `{ size: [5, 10], "Hold.frequency": "0..20:5" }`. */
export async function sweep<Varied extends Axes>(
  request: SimulateRequest,
  axes: Varied,
  options: RunOptions = {},
): Promise<SweepRow<Varied>[]> {
  const planned = planSweep(axes, plannerFor(withPlugins(request, options)));
  const rows = await runStudy("Sweeping", planned.plans[0].setup, options, (running) =>
    sweepPlan(planned, running),
  );
  return rows as SweepRow<Varied>[];
}
