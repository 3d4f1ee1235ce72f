import { InputError } from "../../core/errors";
import { listed } from "../../core/format";
import type { Axes } from "../../experiments/grid";
import type { Running } from "../../experiments/model";
import type { Setup, SetupRequest } from "../../games/ladders/setup";
import { kindsUsedBy } from "../../games/ladders/source";
import { kindsIn, kindsWith } from "../../games/ladders/squares/kinds";
import { history as historyOf } from "../../games/ladders/study/history";
import type { Figure } from "../../games/ladders/study/columns";
import type { MoveRow } from "../../games/ladders/study/move-row";
import { type Plan, planOf, type StudyRequest } from "../../games/ladders/study/plan";
import { plannerFor } from "../../games/ladders/study/planner";
import { simulate as simulatePlan } from "../../games/ladders/study/simulate";
import { type GameRow, studyPlanOf, subjectWith } from "../../games/ladders/study/subject";
import type { Summary } from "../../games/ladders/study/summary";
import { type SummaryRow, sweep as sweepPlan, type SweepRow } from "../../games/ladders/study/sweep";
import { difference as differenceOf, type DifferenceRow } from "../../study/difference";
import { games as gamesOf } from "../../study/games";
import { localMeasures } from "../../study/measures";
import type { MeasureColumns, ValueColumns, WithMeasures } from "../../study/tally";
import { type Changes, planChanges, type Planner, planSweep } from "../../study/vary";
import { loadPlugins } from "../plugins";
import { type RunOptions, withRunning } from "../running";
import { withFilesRead } from "./boards";
import { warnOfStranding } from "./stranding";

/** The request with the plug-ins' squares added, so that its config or board may name them, and its files read. */
export function withPlugins<Request extends SetupRequest>(request: Request, options: RunOptions): Request {
  if (options?.plugins === undefined) return withFilesRead(request);
  return withFilesRead({
    ...request,
    kinds: kindsWith(kindsIn(loadPlugins(options.plugins)), request?.kinds),
  });
}

/** Runs a study of some setups where the options say, or inline if only this thread has a square or a measure. */
export function runStudy<Result>(
  label: string,
  setups: Setup | readonly Setup[],
  options: RunOptions,
  study: (running: Running) => Promise<Result>,
  measures?: Plan["measures"],
): Promise<Result> {
  const all = [setups].flat();
  warnOfStranding(all);
  const shared = kindsIn(loadPlugins(options?.plugins));
  const local = kindsUsedBy(all[0].source).filter((kind) => !shared.includes(kind));
  const names = local.length > 0 ? `the square ${listed(local.map((kind) => kind.name))}` : undefined;
  return withRunning({ label, local: names ?? localMeasures(measures) }, options, study);
}

function planFor(request: StudyRequest, options: RunOptions): Plan {
  // Otherwise the advice would be to write `games`, which means something else.
  if (Object.hasOwn(Object(request), "game")) {
    throw new InputError(
      "A study takes games, the number to play. For one game, give game to moves or play.",
    );
  }
  return planOf(withPlugins(request, options), loadPlugins(options?.plugins));
}

function plannerWith(request: StudyRequest, options: RunOptions): Planner<Plan> {
  return plannerFor(withPlugins(request, options), loadPlugins(options?.plugins));
}

/** Plays many seeded games, and summarises them with 95% intervals. */
export async function simulate<Name extends string = never>(
  request: StudyRequest<Name>,
  options: RunOptions = {},
): Promise<WithMeasures<Summary, Name>> {
  const plan = planFor(request, options);
  const summary = await runStudy(
    "Simulating",
    plan.setup,
    options,
    (running) => simulatePlan(plan, running),
    plan.measures,
  );
  return summary as WithMeasures<Summary, Name>;
}

/** One tidy row for each combination of the axes, such as `{ size: [5, 10], "Hold.frequency": "0..20:5" }`. */
export async function sweep<Varied extends Axes, Name extends string = never>(
  request: StudyRequest<Name>,
  axes: Varied,
  options: RunOptions = {},
): Promise<(SweepRow<Varied> & MeasureColumns<Name>)[]> {
  const planned = planSweep(axes, plannerWith(request, options));
  const setups = planned.plans.map((plan) => plan.setup);
  const { measures } = planned.plans[0];
  const rows = await runStudy(
    "Sweeping",
    setups,
    options,
    (running) => sweepPlan(planned, running),
    measures,
  );
  return rows as (SweepRow<Varied> & MeasureColumns<Name>)[];
}

/** What `simulate` finds, as one flat row, in which each estimate `x` has `xLow` and `xHigh`. */
export async function estimate<Name extends string = never>(
  request: StudyRequest<Name>,
  options: RunOptions = {},
): Promise<SummaryRow & MeasureColumns<Name>> {
  const plan = planFor(request, options);
  const planned = { combinations: [{}], plans: [plan] };
  const [row] = await runStudy(
    "Simulating",
    plan.setup,
    options,
    (running) => sweepPlan(planned, running),
    plan.measures,
  );
  return row as SummaryRow & MeasureColumns<Name>;
}

/** A row for each game that `simulate` plays, with a column for each measure. */
export async function games<Name extends string = never>(
  request: StudyRequest<Name>,
  options: RunOptions = {},
): Promise<(GameRow & ValueColumns<Name>)[]> {
  const plan = planFor(request, options);
  const subject = subjectWith(kindsUsedBy(plan.setup.source));
  const rows = await runStudy(
    "Playing",
    plan.setup,
    options,
    (running) => gamesOf(subject, studyPlanOf(plan), running),
    plan.measures,
  );
  return rows as (GameRow & ValueColumns<Name>)[];
}

/** What some changes, such as `{ "Hold.frequency": 20 }`, do to each measure. Both sides play from the same seeds. */
export async function difference<Name extends string = never>(
  request: StudyRequest<Name>,
  changes: Changes,
  options: RunOptions = {},
): Promise<DifferenceRow<Figure | Name>[]> {
  const planner = plannerWith(request, options);
  const [before, after] = [planner([])({}), planChanges(changes, planner)];
  const subject = subjectWith([before, after].flatMap(({ setup }) => kindsUsedBy(setup.source)));
  const comparison = { before: studyPlanOf(before), after: studyPlanOf(after) };
  const rows = await runStudy(
    "Comparing",
    [before.setup, after.setup],
    options,
    (running) => differenceOf(subject, comparison, running),
    before.measures,
  );
  return rows as DifferenceRow<Figure | Name>[];
}

/** A row for each move of each game that `simulate` plays: 100 games by default. */
export async function history(request: StudyRequest, options: RunOptions = {}): Promise<MoveRow[]> {
  const hasGames = typeof request !== "object" || request === null || request.games !== undefined;
  const checked = planFor(
    hasGames ? request : { ...request, games: Math.max(100, Number(request.boards) || 0) },
    options,
  );
  // A measure is of a whole game, so it has no place in these rows.
  const plan = { ...checked, measures: {} };
  return runStudy("Playing", plan.setup, options, (running) => historyOf(plan, running));
}
