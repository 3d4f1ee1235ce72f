// The pandemic card game, as a notebook sees it.
import { knownKeys } from "../core/check";
import type { Cell } from "../core/rows";
import type { Axes as GridAxes, Varied } from "../experiments/grid";
import type { Running } from "../experiments/model";
import { readScenario } from "../games/pandemic/files/load.node";
import { parseScenario } from "../games/pandemic/files/scenario-text";
import type { Policy } from "../games/pandemic/policies/policy";
import type { Scenario, Settings } from "../games/pandemic/scenario";
import * as cards from "../games/pandemic/study/card-worth";
import * as oneGame from "../games/pandemic/study/diary";
import type { FinishedGame } from "../games/pandemic/study/finished-game";
import { withGameProgress } from "../games/pandemic/study/progress";
import { type Figure, plannerOf, planOf, type Request as FullRequest } from "../games/pandemic/study/request";
import * as outcomes from "../games/pandemic/study/simulate";
import { type GameRow, type OutcomeRow, subject } from "../games/pandemic/study/subject";
import * as days from "../games/pandemic/study/timeline";
import { throwIfCellStopped } from "../notebook/interrupt";
import * as paired from "../study/difference";
import * as estimates from "../study/estimate";
import * as rows from "../study/games";
import { localMeasures, type Measures } from "../study/measures";
import type { MeasureColumns, ValueColumns, WithMeasures } from "../study/tally";
import { planChanges, planSweep } from "../study/vary";
import { type RunOptions, withRunning } from "./running";

export { POLICIES as policies } from "../games/pandemic/policies/choose";
export type { View } from "../games/pandemic/policies/policy";
export type { ActionCard } from "../games/pandemic/scenario";
export type { Country, Move } from "../games/pandemic/state";
export { checkedText as formatScenario } from "../games/pandemic/study/request";
export { type FinishedGame, parseScenario, type Policy, readScenario, type Scenario };

export interface Request extends Omit<FullRequest, "scenario"> {
  /** The standard scenario by default. */
  readonly scenario?: Scenario;
}

/** A request whose scenario may also be given as the path of its file, or as that file's text. */
type WithFile<Asked> = Omit<Asked, "scenario"> & { readonly scenario?: Scenario | string };

export interface MeasuredRequest<Name extends string = string> extends Request {
  /** Functions of one finished game, or the names of a plug-in's. */
  readonly measures?: Measures<FinishedGame, Name>;
}

/** The values of `policy` or of any setting: a list, or text such as `"40..80:10"`. */
export type Axes = { readonly policy?: readonly (string | Policy)[] | string } & {
  readonly [Key in keyof Settings]?: readonly number[] | string;
};

export type Changes = { readonly policy?: string | Policy } & Partial<Settings>;

const STUDY_KEYS = ["policy", "games", "measures"];

function scenarioFrom(given: Scenario | string | undefined): Scenario {
  if (typeof given === "string" && given.includes("\n")) return parseScenario(given);
  return given === undefined || typeof given === "string" ? readScenario(given) : given;
}

/** Refuses a key that is not `seed`, `scenario` or one of `keys`, and reads the scenario. */
function readRequest<Asked extends WithFile<unknown>>(
  request: Asked,
  ...keys: string[]
): Asked & { scenario: Scenario } {
  knownKeys("the request", request, [...keys, "seed", "scenario"]);
  return { ...request, scenario: scenarioFrom(request.scenario) };
}

/** Runs a study where the options say, or inline if a policy or a measure is a function. */
function run<Result>(
  { policy, measures }: { readonly policy?: unknown; readonly measures?: unknown },
  options: RunOptions,
  study: (running: Running) => Promise<unknown>,
): Promise<Result> {
  const hasFunction = [policy].flat().some((each) => typeof each === "function");
  const local = hasFunction ? "a policy given as a function" : localMeasures(measures);
  return withRunning({ label: "Playing", local }, options, study) as Promise<Result>;
}

/** Plays many games with one policy. */
export async function simulate<Name extends string = never>(
  request: WithFile<MeasuredRequest<Name>>,
  options: RunOptions = {},
): Promise<WithMeasures<outcomes.Simulation, Name>> {
  const full = readRequest(request, ...STUDY_KEYS);
  return run(full, options, (running) => outcomes.simulate(full, running));
}

/** A row for each game that `simulate` plays. `diary` with a row's `seed` tells that game day by day. */
export async function games<Name extends string = never>(
  request: WithFile<MeasuredRequest<Name>>,
  options: RunOptions = {},
): Promise<(GameRow & ValueColumns<Name>)[]> {
  const full = readRequest(request, ...STUDY_KEYS);
  return run(full, options, (running) => {
    const plan = planOf(full, running);
    return rows.games(subject, plan, withGameProgress(running, [plan]));
  });
}

/** What `simulate` finds, as one flat row. */
export async function estimate<Name extends string = never>(
  request: WithFile<MeasuredRequest<Name>>,
  options: RunOptions = {},
): Promise<OutcomeRow & MeasureColumns<Name>> {
  const full = readRequest(request, ...STUDY_KEYS);
  return run(full, options, (running) => {
    const plan = planOf(full, running);
    return estimates.estimate(subject, plan, withGameProgress(running, [plan]));
  });
}

/**
 * One row for each combination of the axes, all on the same seeds. If they vary `policy`, the request needs none.
 *
 * @example
 * await pandemic.sweep({ games: 200 }, { policy: ["greedy", "planner"], capitalIncome: "1000..5000:2000" });
 */
export async function sweep<Given extends Axes, Name extends string = never>(
  request: WithFile<Partial<MeasuredRequest<Name>>>,
  axes: Given,
  options: RunOptions = {},
): Promise<(Varied<Omit<Given, "policy">> & OutcomeRow & MeasureColumns<Name>)[]> {
  const full = readRequest(request, ...STUDY_KEYS);
  // If the axes vary the policy, the request needs none, so it is checked with a stand-in.
  const policy = (axes?.policy === undefined ? full.policy : "idle") as Request["policy"];
  return run({ ...full, policy: axes?.policy ?? policy }, options, (running) => {
    const planner = plannerOf(planOf({ ...full, policy }, running), running);
    const planned = planSweep(axes as GridAxes, planner);
    return estimates.sweep(subject, planned, withGameProgress(running, planned.plans));
  });
}

/**
 * What a change of policy or of settings does to each measure. Every seed is played without it and with it.
 *
 * @example
 * await pandemic.difference({ policy: "greedy", games: 200 }, { capitalIncome: 4000 });
 */
export async function difference<Name extends string = never>(
  request: WithFile<MeasuredRequest<Name>>,
  changes: Changes,
  options: RunOptions = {},
): Promise<paired.DifferenceRow<Figure | Name>[]> {
  const full = readRequest(request, ...STUDY_KEYS);
  return run({ ...full, policy: [full.policy, changes?.policy] }, options, (running) => {
    const before = planOf(full, running);
    const after = planChanges(changes as Record<string, Cell>, plannerOf(before, running));
    return paired.difference(
      subject,
      { before, after },
      withGameProgress(running, [before, after], before.games),
    );
  });
}

/** One row for each policy, all on the same seeds. */
export async function compare<Name extends string = never>(
  request: WithFile<Omit<MeasuredRequest<Name>, "policy">> & {
    readonly policies: readonly (string | Policy)[];
  },
  options: RunOptions = {},
): Promise<(OutcomeRow & MeasureColumns<Name>)[]> {
  const full = readRequest(request, "policies", "games", "measures");
  return run({ ...full, policy: full.policies }, options, (running) => outcomes.compare(full, running));
}

/** For each day, the median PI and active cases, with their 10th and 90th percentiles. */
export async function timeline(
  request: WithFile<Request>,
  options: RunOptions = {},
): Promise<days.TimelineRow[]> {
  const full = readRequest(request, "policy", "games");
  return run(full, options, (running) => days.timeline(full, running));
}

/** For each action card, the paired change in final PI. Every seed is played once more for each card. */
export async function cardWorth(
  request: WithFile<Request>,
  options: RunOptions = {},
): Promise<cards.CardRow[]> {
  const full = readRequest(request, "policy", "games");
  return run(full, options, (running) => cards.cardWorth(full, running));
}

/** One row for each number of days that the policy lets pass before it starts. */
export async function costOfDelay<Name extends string = never>(
  request: WithFile<MeasuredRequest<Name>> & { readonly delays: readonly number[] },
  options: RunOptions = {},
): Promise<({ delay: number } & OutcomeRow & MeasureColumns<Name>)[]> {
  const full = readRequest(request, ...STUDY_KEYS, "delays");
  return run(full, options, (running) => outcomes.costOfDelay(full, running));
}

/** One game, with a row for each day. */
export function diary(request: WithFile<Omit<Request, "games">>): oneGame.DiaryRow[] {
  return oneGame.diary(readRequest(request, "policy"), throwIfCellStopped);
}
