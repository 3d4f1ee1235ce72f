// What a chunk of games is sent, and how that becomes a scenario and a policy where the chunk runs.
import type { Plugin } from "../../../experiments/model";
import { parseScenario } from "../files/scenario-text";
import { policyNamed, withReadOnlyView } from "../policies/choose";
import type { Policy } from "../policies/policy";
import type { Scenario } from "../scenario";

export interface Setup {
  /** Sent as text, because V8 runs the rules slower on a copied scenario than on a freshly parsed one. */
  readonly scenarioText: string;
  /** A function cannot travel to a thread, so its study runs inline. */
  readonly policy: string | Policy;
  /** The policy passes on this many days before it starts. */
  readonly delay: number;
}

let recent: { text: string; scenario: Scenario }[] = [];

/** The last two scenarios are cached: every chunk of a study has the same one, or the same two in a difference. */
export function scenarioOf(text: string): Scenario {
  const entry = recent.find((each) => each.text === text) ?? { text, scenario: parseScenario(text) };
  recent = [entry, ...recent.filter((each) => each !== entry)].slice(0, 2);
  return entry.scenario;
}

export function policyOf(policy: Setup["policy"], plugins: readonly Plugin[]): Policy {
  return typeof policy === "function" ? withReadOnlyView(policy) : policyNamed(policy, plugins);
}

export function policyName({ policy }: Setup): string {
  return typeof policy === "function" ? policy.name || "policy" : policy;
}

/** `pandemic play --seed report/7` deals the same cards as game 7 of a study with the seed `report`. */
export function seedOfGame(seed: string, index: number): string {
  return `${seed}/${index + 1}`;
}

/** About 50 ms of the standard scenario's games. A change here would change the last digits of seeded means. */
export function gamesInChunk(setup: Setup): number {
  return policyName(setup) === "planner" ? 8 : 25;
}
