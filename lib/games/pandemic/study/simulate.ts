// How games end: for one policy, for several, and for a policy that starts late.
import { seedOf } from "../../../core/chance";
import { wholeNumber } from "../../../core/check";
import { InputError } from "../../../core/errors";
import { quoted } from "../../../core/format";
import type { Row } from "../../../core/rows";
import type { Running } from "../../../experiments/model";
import { quantile } from "../../../stats/histogram";
import { type Interval, type Share, shareOf } from "../../../stats/intervals";
import { type Mean, meanOf } from "../../../stats/moments";
import { sweep, totalsOf } from "../../../study/estimate";
import { measuresField, momentsIn, type WithMeasures } from "../../../study/tally";
import { withGameProgress } from "./progress";
import { type MeasuredRequest, planOf } from "./request";
import { policyName, scenarioOf } from "./setup";
import { subject } from "./subject";

export interface Simulation {
  policy: string;
  seed: string;
  games: number;
  won: number;
  lost: number;
  timedOut: number;
  winRate: Share;
  days: { mean: number | null; median: number | null; ci95: Interval | null };
  finalPi: Mean;
  deaths: Mean;
}

export async function simulate(
  request: MeasuredRequest,
  running: Running = {},
): Promise<WithMeasures<Simulation, string>> {
  const plan = planOf(request, running);
  const [{ figures, measures, extras }] = await totalsOf(subject, [plan], withGameProgress(running, [plan]));
  const sums = Object.fromEntries(figures);
  const [days, finalPi, deaths] = [sums.days, sums.finalPi, sums.deaths].map(momentsIn).map(meanOf);
  return {
    policy: policyName(plan.setup),
    seed: plan.seed,
    games: plan.games,
    ...extras.outcomes,
    winRate: shareOf(extras.outcomes.won, plan.games),
    days: { mean: days.mean, median: quantile(extras.days, 0.5), ci95: days.ci95 },
    finalPi,
    deaths,
    ...measuresField(measures),
  };
}

interface CompareRequest extends Omit<MeasuredRequest, "policy"> {
  readonly policies: readonly MeasuredRequest["policy"][];
}

/** One row for each policy, all on the same seeds. */
export async function compare(
  { policies, ...shared }: CompareRequest,
  running: Running = {},
): Promise<Row[]> {
  if (!Array.isArray(policies) || policies.length === 0) {
    throw new InputError(`policies must be a list, such as ["greedy", "planner"], not ${quoted(policies)}.`);
  }
  const seed = seedOf(shared.seed);
  const plans = Array.from(policies, (policy) => planOf({ ...shared, seed, policy }, running));
  return sweep(subject, { combinations: plans.map(() => ({})), plans }, withGameProgress(running, plans));
}

/** One row for each number of days that the policy lets pass before it starts, all on the same seeds. */
export async function costOfDelay(
  request: MeasuredRequest & { readonly delays: readonly number[] },
  running: Running = {},
): Promise<Row[]> {
  const plan = planOf(request, running);
  const { delays } = request;
  if (!Array.isArray(delays) || delays.length === 0) {
    throw new InputError(`delays must be a list of days, such as [0, 5, 10], not ${quoted(delays)}.`);
  }
  const { lastDay } = scenarioOf(plan.setup.scenarioText).settings;
  const combinations = Array.from(delays, (delay) => ({ delay: wholeNumber("A delay", delay, 0, lastDay) }));
  const plans = combinations.map(({ delay }) => ({ ...plan, setup: { ...plan.setup, delay } }));
  return sweep(subject, { combinations, plans }, withGameProgress(running, plans));
}
