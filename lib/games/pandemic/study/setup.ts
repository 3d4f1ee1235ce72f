// What a chunk of games needs, and how it is made ready where the chunk runs.
import type { Context, Model, Plugin } from "../../../experiments/model";
import { parseScenario } from "../files/scenario-text";
import { guarded, policyNamed } from "../policies/choose";
import type { Policy } from "../policies/policy";
import type { Scenario } from "../scenario";

export interface Setup {
  /** As text: the rules run slower on a copied object than on one that the parser made. */
  readonly scenarioText: string;
  /** A function cannot travel to a thread, so its study runs inline. */
  readonly policy: string | Policy;
  /** The policy passes on this many days before it starts. */
  readonly delay: number;
}

let recent: { text: string; scenario: Scenario }[] = [];

/** Every chunk of a study brings the same text, or the same two in a difference, so two are remembered. */
export function scenarioOf(text: string): Scenario {
  const entry = recent.find((each) => each.text === text) ?? { text, scenario: parseScenario(text) };
  recent = [entry, ...recent.filter((each) => each !== entry)].slice(0, 2);
  return entry.scenario;
}

export function policyOf(policy: Setup["policy"], plugins: readonly Plugin[]): Policy {
  return typeof policy === "function" ? guarded(policy) : policyNamed(policy, plugins);
}

export function policyName({ policy }: Setup): string {
  return typeof policy === "function" ? policy.name || "policy" : policy;
}

/** `pandemic play --seed report/7` deals the same cards as game 7 of a study with the seed `report`. */
export function seedOfGame(seed: string, index: number): string {
  return `${seed}/${index + 1}`;
}

/** Some 50 ms of games. */
export function gamesInChunk(setup: Setup): number {
  return policyName(setup) === "planner" ? 8 : 25;
}

/** A model whose replicate is one seed. Summaries merge in order, so sums come out the same anywhere. */
export function modelOf<Summary>(study: {
  readonly name: string;
  readonly chunkSize: (setup: Setup) => number;
  one(scenario: Scenario, seed: string, policy: Policy, context: Context): Promise<Summary>;
  merge(earlier: Summary, later: Summary): Summary;
}): Model<Setup, Summary> {
  return {
    name: study.name,
    chunkSize: study.chunkSize,
    merge: study.merge,
    async run(setup, seed, { from, to }, context) {
      const policy = policyOf(setup.policy, context.plugins);
      const scenario = scenarioOf(setup.scenarioText);
      const one = (index: number): Promise<Summary> =>
        study.one(scenario, seedOfGame(seed, index), policy, context);
      let summary: Summary = await one(from);
      for (let index = from + 1; index < to; index++) summary = study.merge(summary, await one(index));
      return summary;
    },
  };
}
