import { csvLines } from "../../core/csv";
import type { PendingFile } from "../../core/files.node";
import type { Row } from "../../core/rows";
import { type Running, stage } from "../../experiments/model";
import { kindsUsedBy } from "../../games/ladders/source";
import { gameColumns } from "../../games/ladders/study/columns";
import { type Plan, planOf, type StudyRequest } from "../../games/ladders/study/plan";
import { type MeasuredSummary, simulate } from "../../games/ladders/study/simulate";
import { studyPlanOf, subjectWith } from "../../games/ladders/study/subject";
import { streamGames } from "../../study/games";
import type { RunOptions } from "../running";
import { loadInputs, runStudy } from "./run-study";

function writeGames(file: PendingFile, plan: Plan, running: Running): Promise<void> {
  const columns = [...gameColumns(plan.setup.players), ...Object.keys(plan.measures)];
  const onRows = (rows: Row[]): void =>
    file.write(csvLines(rows.map((row) => columns.map((name) => row[name]))));
  file.write(csvLines([columns]));
  return streamGames(subjectWith(kindsUsedBy(plan.setup.source)), studyPlanOf(plan), onRows, running);
}

/** As `simulate`, for the command. If there is a `file`, it gets a row of CSV for each game. */
export async function simulateAndSave(
  request: StudyRequest,
  options: RunOptions,
  file?: PendingFile,
): Promise<{ summary: MeasuredSummary; plan: Plan }> {
  const inputs = loadInputs(request, options);
  const plan = planOf(inputs.request, inputs.plugins);
  const summary = await runStudy("Simulating", [plan], inputs, async (running) => {
    if (!file) return simulate(plan, running);
    // The games are played twice: rows go in order of game, and the summary's intervals need whole boards.
    await writeGames(file, plan, stage(running, 0, 0.6));
    return simulate(plan, stage(running, 0.6, 1));
  });
  return { summary, plan };
}
