import type { Setting } from "../../../core/setting";
import { RULE_OPTIONS } from "../settings";

/** Legal values of a setting to try, with its default first. For a number, the others are small ones. */
export function valuesOf<Value>({ entry, schema, default: usual }: Setting<Value>): Value[] {
  const others = entry.by === "choice" ? Object.keys(entry.choices) : entry.by === "toggle" ? [true] : [2, 3];
  return [
    usual,
    ...(others.filter((value) => value !== usual && schema.safeParse(value).success) as Value[]),
  ];
}

export const RULE_CHOICES = Object.fromEntries(
  Object.entries<Setting>(RULE_OPTIONS).map(([name, option]) => [name, valuesOf(option)]),
) as { [Name in keyof typeof RULE_OPTIONS]: (typeof RULE_OPTIONS)[Name]["default"][] };
