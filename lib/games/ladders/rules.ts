import { checkSetting, type Setting, type ValuesOf } from "../../core/setting";
import { RULE_OPTIONS } from "./settings";

type Values = ValuesOf<typeof RULE_OPTIONS>;
/** Programs spell out a `Rules` with just these, so any other option is optional in the type. */
type RequiredName = "overshoot" | "priority" | "priorityExit" | "pots" | "literal";

/** A value for each rule option. */
export interface Rules extends Pick<Values, RequiredName>, Partial<Omit<Values, RequiredName>> {}

export const RULE_NAMES = Object.keys(RULE_OPTIONS) as readonly (keyof Rules)[];

/** Checks the options that are given, and fills in the defaults of the rest. */
export function rulesOf(given: Partial<Rules> = {}): Rules {
  const values = RULE_NAMES.map((name) => [
    name,
    checkSetting<unknown>(name, RULE_OPTIONS[name], given[name]),
  ]);
  return Object.fromEntries(values);
}

/** The options that are not at their defaults. */
export function chosenRules(rules: Rules): Partial<Rules> {
  const names = RULE_NAMES.filter((name) => rules[name] !== RULE_OPTIONS[name].default);
  return Object.fromEntries(names.map((name) => [name, rules[name]]));
}

/** What the rule options say for themselves under a printed board. */
export function ruleSentences(rules: Rules): string[] {
  return RULE_NAMES.flatMap((name) => {
    const option: Setting = RULE_OPTIONS[name];
    return option.sentence?.(rules[name]) ?? [];
  });
}
