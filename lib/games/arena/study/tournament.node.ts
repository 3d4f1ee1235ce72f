import { seedOf } from "../../../core/chance";
import { knownKeys, wholeNumber } from "../../../core/check";
import type { Row } from "../../../core/rows";
import type { Axes } from "../../../experiments/grid";
import type { Running } from "../../../experiments/model";
import * as paired from "../../../study/difference";
import * as estimates from "../../../study/estimate";
import * as rows from "../../../study/games";
import { checkMeasures, columnsOfEstimates, type Measures, refuseClash } from "../../../study/measures";
import type { Plan } from "../../../study/subject";
import type { MeasureColumns, WithMeasures } from "../../../study/tally";
import { type Changes, planChanges, type Planner, planSweep } from "../../../study/vary";
import { loadScripts } from "../files/scripts.node";
import { MOST_MATCHES } from "../match";
import type { Contest } from "../play-match.node";
import { SETTING_KEYS } from "../settings";
import { CONTEST_KEYS, type ContestRequest, venueOf } from "./contest.node";
import type { FinishedRun } from "./finished-run";
import { FIGURES, type HeadToHeadRow, type RankingRow, resultsOf, type Tournament } from "./ranking";
import { subject } from "./subject.node";

export interface TournamentRequest extends ContestRequest {
  /** 200 by default. */
  readonly matches?: number;
}

export interface MeasuredRequest<Name extends string = string> extends TournamentRequest {
  /** Functions of one gladiator's part in one match, or the names of a plug-in's. */
  readonly measures?: Measures<FinishedRun, Name>;
}

/** A tournament's rows for each combination. Each row begins with that combination's values. */
export interface Sweep<Name extends string = never> {
  seed: string;
  ranking: (Row & RankingRow & MeasureColumns<Name>)[];
  headToHead: (Row & HeadToHeadRow)[];
}

type ContestPlan = Plan<Contest, FinishedRun>;

/** The columns of `games`, `estimate` and the ranking, which a user's measure may not take. */
const COLUMNS = [
  ...["match", "matches", "seed", "gladiator", "status", "finished", "won", "fault"],
  ...["rank", "outOfMoves", "faults", "soleWins", "sharedWins"],
  ...columnsOfEstimates(["par", ...FIGURES]),
];

/** Checks a request. The function that it returns makes the plan, with any new values for the arenas' settings. */
function plansFor(request: MeasuredRequest, running: Running): (values?: Row) => ContestPlan {
  knownKeys("the tournament", request, [...CONTEST_KEYS, "matches", "measures"]);
  const games = wholeNumber("matches", request.matches ?? 200, 1, MOST_MATCHES);
  const seed = seedOf(request.seed);
  const scripts = loadScripts(request.gladiators);
  const measures = checkMeasures(request.measures, running.executor?.plugins ?? [], COLUMNS);
  const measureNames = [...FIGURES, ...Object.keys(measures)];
  const ownNames = scripts.flatMap(({ name }) => measureNames.map((each) => `${name}.${each}`));
  refuseClash(measures, columnsOfEstimates(ownNames));
  return (values) => {
    const setup = { scripts, venue: venueOf({ ...request, ...values }) };
    return { setup, seed, games, units: games, measures };
  };
}

function plannerOf(plan: (values: Row) => ContestPlan): Planner<ContestPlan> {
  return (names) => {
    knownKeys("what to vary", Object.fromEntries(names.map((name) => [name, true])), SETTING_KEYS);
    return plan;
  };
}

async function tournaments(
  plans: readonly ContestPlan[],
  running: Running,
): Promise<WithMeasures<Tournament, string>[]> {
  const [{ seed, setup }] = plans;
  const names = setup.scripts.map(({ name }) => name);
  return (await estimates.totalsOf(subject, plans, running)).map((totals) => resultsOf(seed, names, totals));
}

/** Races every gladiator through the same arenas, and ranks them by finish rate and then by turns ÷ par. */
export async function tournament(
  request: MeasuredRequest,
  running: Running = {},
): Promise<WithMeasures<Tournament, string>> {
  return (await tournaments([plansFor(request, running)()], running))[0];
}

/** A tournament for each combination of `size`, `tricks`, `lockSize` and `difficulty`, all on one seed. */
export async function sweep(request: MeasuredRequest, axes: Axes, running: Running = {}): Promise<Sweep> {
  const { combinations, plans } = planSweep(axes, plannerOf(plansFor(request, running)));
  refuseClash(plans[0].measures, Object.keys(axes));
  const results = await tournaments(plans, running);
  return {
    seed: results[0].seed,
    ranking: results.flatMap(({ ranking }, at) => ranking.map((row) => ({ ...combinations[at], ...row }))),
    headToHead: results.flatMap(({ headToHead }, at) =>
      headToHead.map((row) => ({ ...combinations[at], ...row })),
    ),
  };
}

export async function games(request: MeasuredRequest, running: Running = {}): Promise<Row[]> {
  const plan = plansFor(request, running)();
  rows.refuseManyRows("games", plan.games * plan.setup.scripts.length);
  return rows.games(subject, plan, running);
}

export async function estimate(request: MeasuredRequest, running: Running = {}): Promise<Row> {
  return estimates.estimate(subject, plansFor(request, running)(), running);
}

export async function difference(
  request: MeasuredRequest,
  changes: Changes,
  running: Running = {},
): Promise<paired.DifferenceRow[]> {
  const plan = plansFor(request, running);
  return paired.difference(
    subject,
    { before: plan(), after: planChanges(changes, plannerOf(plan)) },
    running,
  );
}
