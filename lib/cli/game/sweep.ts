import type { Command } from "commander";
import { unfinishedNote } from "../../games/own/view/results-text";
import { sweepText } from "../../study/text";
import { examples } from "../options";
import { runOptionsOf } from "../running";
import { addSweepOptions, axesFrom, printRows, type SweepFlags } from "../study";
import { screen } from "../terminal";
import { addStudyOptions, PIG, type StudyFlags, studyFrom } from "./setup";

async function run(file: string, flags: StudyFlags & SweepFlags): Promise<void> {
  const { game, request } = studyFrom(file, flags);
  const axes = axesFrom(flags, "holdAt=10..30:5");
  const rows = await game.sweep(request, axes, runOptionsOf(flags));
  await printRows(rows, flags, () => {
    const estimates = Object.keys(rows[0]).filter(
      (name) => `${name}Low` in rows[0] && `${name}High` in rows[0],
    );
    const unfinished = rows.reduce((sum, row) => sum + row.unfinished, 0);
    const table = sweepText(rows, Object.keys(axes), estimates, screen());
    return [table, ...unfinishedNote(unfinished, screen())].join("\n\n");
  });
}

const NAMES = `
NAME is a parameter, or a seat's policy as seat1, seat2 and so on.
VALUES is a list, such as steady,best, or a range with both ends, such as 10..30:5.`;

export function register(game: Command): void {
  addSweepOptions(
    addStudyOptions(game.command("sweep").description("simulate every combination of some settings")),
  )
    .addHelpText("after", NAMES)
    .addHelpText(
      "after",
      examples(
        [`turnlab game sweep ${PIG} --seats steady,random --vary holdAt=10..30:5`, "when should one hold?"],
        ["turnlab game sweep data/games/goose.ts --vary players=2..6 --csv > goose.csv", "for a spreadsheet"],
      ),
    )
    .action(run);
}
