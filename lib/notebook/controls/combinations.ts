// Every setting of the controls, answered beforehand, so that they work in a report with no kernel behind it.
import Big from "big.js";
import { InputError } from "../../core/errors";
import { decimal, listed, quoted } from "../../core/format";
import { range } from "../../experiments/grid";
import type { Shown } from "../capture";
import { type Control, labelOf, type Values } from "./controls";

/** A control as the report draws it. */
export interface StoredControl {
  readonly name: string;
  readonly kind: "slider" | "menu" | "check box";
  readonly labels: readonly string[];
  /** The place in `labels` of its starting value. */
  readonly start: number;
}

/** What is stored. The answers are in the order of `combinationsOf`; the starting one is left empty. */
export interface Combinations {
  readonly controls: readonly StoredControl[];
  readonly answers: readonly (readonly Shown[])[];
}

const MOST_COMBINATIONS = 200;

function itemsOf(control: Control): readonly unknown[] {
  if (control.kind === "slider") return range(control.from, control.to, control.step);
  if (control.kind === "menu") return control.items;
  if (control.kind === "check box") return [false, true];
  throw new InputError(
    `The report cannot have the ${control.kind} ${quoted(control.name)}: make it a slider or a list, or leave out { report: true }.`,
  );
}

/** A slider is counted without listing its stops, which may be millions. */
function countOf(control: Control): number {
  if (control.kind !== "slider") return itemsOf(control).length;
  return new Big(control.to).minus(control.from).div(control.step).toNumber() + 1;
}

export function checkForReport(controls: readonly Control[]): void {
  const counts = controls.map(countOf);
  const total = counts.reduce((a, b) => a * b);
  if (total <= MOST_COMBINATIONS) return;
  const each = controls.map(({ name }, at) => `${quoted(name)} has ${decimal(counts[at])}`);
  throw new InputError(
    `The report takes at most ${MOST_COMBINATIONS} combinations of values, not ${decimal(total)}: ${listed(each)}. Use larger steps or shorter lists.`,
  );
}

/** The last control changes fastest. */
export function combinationsOf(controls: readonly Control[]): Values[] {
  return controls.reduce<Values[]>(
    (all, control) =>
      all.flatMap((values) => itemsOf(control).map((item) => ({ ...values, [control.name]: item }))),
    [{}],
  );
}

export function storedControl(control: Control): StoredControl {
  const items = itemsOf(control);
  const kind = control.kind as StoredControl["kind"];
  return {
    name: control.name,
    kind,
    labels: items.map(labelOf),
    start: Math.max(0, items.indexOf(control.value)),
  };
}
