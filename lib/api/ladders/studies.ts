import { isObject } from "../../core/check";
import type { Axes } from "../../experiments/grid";
import { kindsUsedBy } from "../../games/ladders/source";
import type { Figure } from "../../games/ladders/study/columns";
import { history as historyOf } from "../../games/ladders/study/history";
import type { MoveRow } from "../../games/ladders/study/move-row";
import { type Plan, planOf, type StudyRequest } from "../../games/ladders/study/plan";
import { plannerFor } from "../../games/ladders/study/planner";
import { simulate as simulatePlan } from "../../games/ladders/study/simulate";
import { type GameRow, studyPlanOf, subjectWith } from "../../games/ladders/study/subject";
import type { Summary } from "../../games/ladders/study/summary";
import { type SummaryRow, sweep as sweepPlan, type SweepRow } from "../../games/ladders/study/sweep";
import { difference as differenceOf, type DifferenceRow } from "../../study/difference";
import { games as gamesOf } from "../../study/games";
import type { MeasureColumns, ValueColumns, WithMeasures } from "../../study/tally";
import { type Changes, planChanges, planSweep } from "../../study/vary";
import type { RunOptions } from "../running";
import { checkNamesBeforeReading } from "./check-options";
import { loadInputs, runStudy } from "./run-study";

/** A study's rows, with the plans that they came from. A command needs both to choose what to print. */
interface RowsWithPlans<Row> {
  readonly rows: Row[];
  readonly plans: readonly Plan[];
}

const HISTORY_GAMES = 100;

/** Plays many seeded games, and summarises them with 95% intervals. */
export async function simulate<Name extends string = never>(
  request: StudyRequest<Name>,
  options: RunOptions = {},
): Promise<WithMeasures<Summary, Name>> {
  const inputs = loadInputs(request, options);
  const plan = planOf(inputs.request, inputs.plugins);
  const summary = await runStudy("Simulating", [plan], inputs, (running) => simulatePlan(plan, running));
  return summary as WithMeasures<Summary, Name>;
}

export async function sweepWithPlans(
  request: StudyRequest,
  axes: Axes,
  options: RunOptions,
): Promise<RowsWithPlans<SweepRow>> {
  checkNamesBeforeReading(axes, request);
  const inputs = loadInputs(request, options);
  const planned = planSweep(axes, plannerFor(inputs.request, inputs.plugins));
  const { plans } = planned;
  return { plans, rows: await runStudy("Sweeping", plans, inputs, (running) => sweepPlan(planned, running)) };
}

/** One tidy row for each combination of the axes, such as `{ size: [5, 10], "Hold.frequency": "0..20:5" }`. */
export async function sweep<Varied extends Axes, Name extends string = never>(
  request: StudyRequest<Name>,
  axes: Varied,
  options: RunOptions = {},
): Promise<(SweepRow<Varied> & MeasureColumns<Name>)[]> {
  const { rows } = await sweepWithPlans(request, axes, options);
  return rows as (SweepRow<Varied> & MeasureColumns<Name>)[];
}

/** What `simulate` finds, as one flat row, in which each estimate `x` has `xLow` and `xHigh`. */
export async function estimate<Name extends string = never>(
  request: StudyRequest<Name>,
  options: RunOptions = {},
): Promise<SummaryRow & MeasureColumns<Name>> {
  const inputs = loadInputs(request, options);
  const plans = [planOf(inputs.request, inputs.plugins)];
  const [row] = await runStudy("Simulating", plans, inputs, (running) =>
    sweepPlan({ combinations: [{}], plans }, running),
  );
  return row as SummaryRow & MeasureColumns<Name>;
}

/** A row for each game that `simulate` plays, with a column for each measure. */
export async function games<Name extends string = never>(
  request: StudyRequest<Name>,
  options: RunOptions = {},
): Promise<(GameRow & ValueColumns<Name>)[]> {
  const inputs = loadInputs(request, options);
  const plan = planOf(inputs.request, inputs.plugins);
  const subject = subjectWith(kindsUsedBy(plan.setup.source));
  const rows = await runStudy("Playing", [plan], inputs, (running) =>
    gamesOf(subject, studyPlanOf(plan), running),
  );
  return rows as (GameRow & ValueColumns<Name>)[];
}

export async function differenceWithPlans(
  request: StudyRequest,
  changes: Changes,
  options: RunOptions,
): Promise<RowsWithPlans<DifferenceRow>> {
  checkNamesBeforeReading(changes, request);
  const inputs = loadInputs(request, options);
  const planner = plannerFor(inputs.request, inputs.plugins);
  const unchanged = planner([])({});
  const plans = [unchanged, planChanges(changes, planner)];
  const subject = subjectWith(plans.flatMap(({ setup }) => kindsUsedBy(setup.source)));
  const [before, after] = plans.map((plan) => studyPlanOf(plan));
  const rows = await runStudy("Comparing", plans, inputs, (running) =>
    differenceOf(subject, { before, after }, running),
  );
  return { rows, plans };
}

/** What some changes, such as `{ "Hold.frequency": 20 }`, do to each measure. Both sides play from the same seeds. */
export async function difference<Name extends string = never>(
  request: StudyRequest<Name>,
  changes: Changes,
  options: RunOptions = {},
): Promise<DifferenceRow<Figure | Name>[]> {
  const { rows } = await differenceWithPlans(request, changes, options);
  return rows as DifferenceRow<Figure | Name>[];
}

/** There must be a game for each board. A request that is not an object is left for `planOf` to refuse. */
function withHistoryGames(request: StudyRequest): StudyRequest {
  if (!isObject(request) || request.games !== undefined) return request;
  return { ...request, games: Math.max(HISTORY_GAMES, Number(request.boards) || 0) };
}

/** A row for each move of each game that `simulate` plays: 100 games by default. */
export async function history(request: StudyRequest, options: RunOptions = {}): Promise<MoveRow[]> {
  const inputs = loadInputs(withHistoryGames(request), options);
  // A measure is of a whole game, so it has no place in these rows.
  const plan = { ...planOf(inputs.request, inputs.plugins), measures: {} };
  return runStudy("Playing", [plan], inputs, (running) => historyOf(plan, running));
}
