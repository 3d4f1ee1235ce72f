// Checks a study's request before any game is played, and makes its plan.
import { seedOf } from "../../../core/chance";
import { didYouMean, wholeNumber } from "../../../core/check";
import { InputError } from "../../../core/errors";
import { quoted } from "../../../core/format";
import type { Running } from "../../../experiments/model";
import { checkMeasures, columnsOfEstimates, type Measures } from "../../../study/measures";
import type { Plan as StudyPlan } from "../../../study/subject";
import type { Planner } from "../../../study/vary";
import { formatScenario } from "../files/scenario-text";
import { SETTING_KEYS, withSettings } from "../files/settings";
import type { Policy } from "../policies/policy";
import type { Scenario } from "../scenario";
import type { FinishedGame } from "./finished-game";
import { policyOf, scenarioOf, type Setup } from "./setup";

const MOST_GAMES = 1e9;
const DEFAULT_GAMES = 1000;

/** The built-in measures. */
export const FIGURES = ["winRate", "days", "finalPi", "deaths"] as const;
export type Figure = (typeof FIGURES)[number];

/** The columns of the results, which a user's measure may not take. */
const COLUMNS = [
  "policy",
  "seed",
  "game",
  "games",
  "outcome",
  "won",
  "lost",
  "timedOut",
  ...columnsOfEstimates(FIGURES),
];

export interface Request {
  readonly scenario: Scenario;
  /** The name of a built-in policy or of a plug-in's, or a function. */
  readonly policy: string | Policy;
  readonly games?: number;
  readonly seed?: string | number;
}

export interface MeasuredRequest extends Request {
  readonly measures?: Measures<FinishedGame>;
}

export type Plan = StudyPlan<Setup, FinishedGame>;

/** The text of a scenario file. A cell may have changed the scenario, so it goes through the file's checks. */
export function checkedText(scenario: Scenario): string {
  let text: string;
  try {
    text = formatScenario(scenario);
  } catch {
    throw new InputError(`scenario must come from readScenario or parseScenario, not ${quoted(scenario)}.`);
  }
  scenarioOf(text);
  return text;
}

export function planOf(request: MeasuredRequest, running: Running): Plan {
  const { policy, games: wanted = DEFAULT_GAMES } = request;
  const plugins = running.executor?.plugins ?? [];
  // An unknown policy is refused here, before any chunk is sent.
  policyOf(policy, plugins);
  const setup = { scenarioText: checkedText(request.scenario), policy, delay: 0 };
  const seed = seedOf(request.seed);
  const games = wholeNumber("games", wanted, 1, MOST_GAMES);
  return { setup, seed, games, units: games, measures: checkMeasures(request.measures, plugins, COLUMNS) };
}

/** Varies a plan's policy and the settings of its scenario. */
export function plannerOf(plan: Plan, running: Running): Planner<Plan> {
  const known = ["policy", ...SETTING_KEYS];
  const scenario = scenarioOf(plan.setup.scenarioText);
  return (names) => {
    const unknown = names.find((name) => !known.includes(name));
    if (unknown !== undefined)
      throw new InputError(`Cannot vary ${quoted(unknown)}. ${didYouMean(unknown, known)}`);
    return ({ policy = plan.setup.policy, ...values }) => {
      const { seed, games, measures } = plan;
      const changed = { ...scenario, settings: withSettings(scenario.settings, values) };
      return planOf(
        { scenario: changed, policy: policy as Request["policy"], seed, games, measures },
        running,
      );
    };
  };
}
