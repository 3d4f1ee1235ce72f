// From what the user asked for, a name or a function, to a policy.
import { didYouMean, isObject } from "../../../core/check";
import { InputError } from "../../../core/errors";
import { quoted } from "../../../core/format";
import type { Plugin } from "../../../experiments/model";
import { planner } from "./planner";
import type { Policy } from "./policy";
import { greedy, idle, random } from "./simple";

export const POLICIES: Readonly<Record<"idle" | "random" | "greedy" | "planner", Policy>> = Object.freeze({
  idle,
  random,
  greedy,
  planner,
});

function deepFreeze<Value>(value: Value): Value {
  if (typeof value !== "object" || value === null || Object.isFrozen(value)) return value;
  Object.values(value).forEach(deepFreeze);
  return Object.freeze(value);
}

/** A user's policy may sort the lists that it is shown, but cannot change the game through them. */
export function withReadOnlyView(policy: Policy): Policy {
  return (view, chance) => {
    const { countries, hand, market, history } = deepFreeze(view);
    const lists = { countries: [...countries], hand: [...hand], market: [...market], history: [...history] };
    return policy({ ...view, ...lists }, chance);
  };
}

function pluginPolicies(plugins: readonly Plugin[]): Map<string, Policy> {
  const found = new Map<string, Policy>();
  for (const plugin of plugins) {
    const policies = plugin.policies ?? {};
    const entries = Object.entries(policies);
    if (!isObject(policies) || entries.some(([, each]) => typeof each !== "function")) {
      throw new InputError(
        "A plug-in's policies must be an object of functions, such as { mine: (view) => … }.",
      );
    }
    for (const [name, policy] of entries) {
      if (found.has(name) || Object.hasOwn(POLICIES, name)) {
        throw new InputError(`There is already a policy named ${quoted(name)}. Rename the plug-in's.`);
      }
      found.set(name, withReadOnlyView(policy as Policy));
    }
  }
  return found;
}

export function policyNamed(name: unknown, plugins: readonly Plugin[]): Policy {
  const known = new Map([...Object.entries(POLICIES), ...pluginPolicies(plugins)]);
  const policy = known.get(name as string);
  if (policy) return policy;
  if (typeof name !== "string") {
    throw new InputError(`policy must be a name, such as "greedy", or a function, not ${quoted(name)}.`);
  }
  throw new InputError(`Unknown policy ${quoted(name)}. ${didYouMean(name, [...known.keys()])}`);
}
