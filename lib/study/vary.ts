// From a sweep's axes, or a difference's changes, to checked plans.
import { isObject } from "../core/check";
import { InputError, within } from "../core/errors";
import { printable, quoted } from "../core/format";
import type { Cell, Row } from "../core/rows";
import { type Axes, grid, parseValues } from "../experiments/grid";

/** The new value of each thing to change, named as a sweep's axes are. */
export type Changes = Readonly<Record<string, Cell>>;

export interface SweepPlan<Plan> {
  readonly combinations: readonly Row[];
  readonly plans: readonly Plan[];
}

/**
 * A game's way to vary a request. It refuses a name that cannot be varied, and otherwise gives a function that
 * checks one value for each name and makes their plan. All its plans must share one seed.
 */
export interface Planner<Plan> {
  (names: readonly string[]): (values: Row) => Plan;
  /** Reads the values that were typed for a name, if commas do not simply separate them. */
  readonly valuesIn?: (name: string, text: string) => Cell[];
}

function valuesIn<Plan>(planner: Planner<Plan>, name: string, text: string): Cell[] {
  return planner.valuesIn?.(name, text) ?? parseValues(text);
}

/** `size=5, overshoot=bounce`. */
export function valuesText(values: Changes): string {
  const shown = (value: unknown): string => (typeof value === "string" ? value : quoted(value));
  return Object.entries(values)
    .map(([name, value]) => printable(`${name}=${shown(value)}`))
    .join(", ");
}

function planWith<Plan>(values: Row, plan: (values: Row) => Plan): Plan {
  if (Object.keys(values).length === 0) return plan(values);
  return within(`With ${valuesText(values)}`, () => plan(values));
}

/** Checks every combination before any is run. */
export function planSweep<Plan>(axes: Axes, planner: Planner<Plan>): SweepPlan<Plan> {
  const withValuesRead = ([name, given]: [string, Axes[string]]): unknown[] => [
    name,
    typeof given === "string" ? valuesIn(planner, name, given) : given,
  ];
  const combinations = grid(
    isObject(axes) ? Object.fromEntries(Object.entries(axes).map(withValuesRead)) : axes,
  );
  const plan = planner(Object.keys(axes));
  return { combinations, plans: combinations.map((values) => planWith(values, plan)) };
}

/** Text is read as a sweep reads it, so `"30"` is 30. */
function oneValue<Plan>(name: string, given: Cell, planner: Planner<Plan>): Cell {
  if (String(given ?? "").trim() === "") throw new InputError(`${quoted(name)} needs a new value.`);
  const values = typeof given === "string" ? valuesIn(planner, name, given) : [given];
  if (values.length === 1 && !Array.isArray(given)) return values[0];
  throw new InputError(`A difference takes one new value for ${quoted(name)}. To try several, use sweep.`);
}

/** The plan with the changes made. */
export function planChanges<Plan>(changes: Changes, planner: Planner<Plan>): Plan {
  if (!isObject(changes) || Object.keys(changes).length === 0) {
    throw new InputError("Say what to change, as an object with each setting's name and its new value.");
  }
  const values = Object.entries(changes).map(([name, given]) => [name, oneValue(name, given, planner)]);
  return planWith(Object.fromEntries(values), planner(Object.keys(changes)));
}
