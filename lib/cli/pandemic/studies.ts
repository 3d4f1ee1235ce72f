// `simulate`, `sweep` and `difference`.
import * as pandemic from "../../api/pandemic";
import { outcomesText, simulationText } from "../../games/pandemic/view/simulation-text";
import { type RunFlags, runOptionsOf } from "../running";
import {
  axesFrom,
  changesFrom,
  type DifferenceFlags,
  type MeasureFlags,
  printDifference,
  printRows,
  type SweepFlags,
} from "../study";
import { print, printJson, screen } from "../terminal";

export interface StudyFlags extends RunFlags, MeasureFlags, SweepFlags, DifferenceFlags {
  policy: string;
  games?: number;
  seed?: string;
  scenario?: string;
}

function requestFrom({ policy, games, seed, scenario, measure }: StudyFlags): pandemic.MeasuredRequest {
  return { policy, games, seed, scenario: pandemic.readScenario(scenario), measures: measure };
}

export async function simulate(flags: StudyFlags): Promise<void> {
  const result = await pandemic.simulate(requestFrom(flags), runOptionsOf(flags));
  if (flags.json) printJson(result);
  else print(simulationText(result, screen()));
}

export async function sweep(flags: StudyFlags): Promise<void> {
  const axes = axesFrom(flags, "capitalIncome=1000..5000:1000");
  const rows = await pandemic.sweep(requestFrom(flags), axes, runOptionsOf(flags));
  await printRows(rows, flags, () => outcomesText(rows, Object.keys(axes), flags.measure ?? [], screen()));
}

export async function difference(flags: StudyFlags): Promise<void> {
  const changes = changesFrom(flags, "capitalIncome=4000");
  await printDifference(
    await pandemic.difference(requestFrom(flags), changes, runOptionsOf(flags)),
    changes,
    flags,
  );
}
