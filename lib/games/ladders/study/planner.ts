// Makes the plans for a request with some settings or parameters changed, as a sweep does.
import { didYouMean } from "../../../core/check";
import { InputError } from "../../../core/errors";
import { flagOf, printable, quoted } from "../../../core/format";
import type { Cell } from "../../../core/rows";
import type { Setting } from "../../../core/setting";
import type { Planner } from "../../../study/vary";
import type { Config } from "../config";
import { ConfigError } from "../config-check";
import { parametersNamed, withValue } from "../parameters";
import { GAME_SETTINGS, RULE_OPTIONS } from "../settings";
import { type Plan, planOf, type SimulateRequest } from "./plan";

const VARIABLE: Readonly<Record<string, Setting>> = { ...GAME_SETTINGS, ...RULE_OPTIONS };

/** A setting may be named by its key, its flag or its letter. */
function settingNamed(name: string): string | undefined {
  return Object.keys(VARIABLE).find((key) =>
    [key, flagOf(key).slice(2), VARIABLE[key].letter].includes(name),
  );
}

interface Axis {
  /** The full names of what it sets, so that two names for one thing can be refused. */
  readonly targets: readonly string[];
  set(request: SimulateRequest, value: Cell): SimulateRequest;
}

function axisOf(name: string, config: Config | undefined): Axis {
  const setting = settingNamed(name);
  if (setting !== undefined)
    return { targets: [setting], set: (request, value) => ({ ...request, [setting]: value }) };
  if (!name.includes(".")) {
    const known = [
      ...Object.keys(VARIABLE),
      ...(config ? ["a config's number, such as Hold.frequency"] : []),
    ];
    throw new InputError(`Cannot vary ${quoted(name)}. ${didYouMean(name, known)}`);
  }
  if (!config) throw new InputError(`Cannot vary ${quoted(name)}: that needs a config, not a board.`);
  const parameters = parametersNamed(config, name);
  return {
    targets: parameters.map((parameter) => parameter.name),
    set(request, value) {
      if (typeof value !== "number") throw new InputError(`${printable(name)} must be a number.`);
      return { ...request, config: withValue(request.config as Config, parameters, value) };
    },
  };
}

/** All its plans share one seed, so that their results differ by the change more than by chance. */
export function plannerFor(request: SimulateRequest): Planner<Plan> {
  const { source, seed } = planOf(request).setup;
  const base: SimulateRequest = { ...request, ...source, seed };
  return (names) => {
    const axes = names.map((name) => ({
      name,
      ...axisOf(name, "config" in source ? source.config : undefined),
    }));
    const twice = axes.find((axis, at) =>
      axes.slice(0, at).some((other) => other.targets.some((target) => axis.targets.includes(target))),
    );
    if (twice) throw new InputError(`${quoted(twice.name)} is varied twice, under two names.`);
    return (values) => {
      try {
        return planOf(axes.reduce((changed, axis) => axis.set(changed, values[axis.name]), base));
      } catch (error) {
        // The fault is in the varied values, which the caller names, and not in a line that the user wrote.
        throw error instanceof ConfigError ? new InputError(error.reason) : error;
      }
    };
  };
}
