import type { Command } from "commander";
import { examples } from "../options";
import { runOptionsOf } from "../running";
import { addDifferenceOptions, changesFrom, type DifferenceFlags, printDifference } from "../study";
import { addStudyOptions, PIG, type StudyFlags, studyFrom } from "./setup";

async function run(file: string, flags: StudyFlags & DifferenceFlags): Promise<void> {
  const { game, request } = studyFrom(file, flags);
  const changes = changesFrom(flags, "holdAt=25");
  await printDifference(await game.difference(request, changes, runOptionsOf(flags)), changes, flags);
}

export function register(game: Command): void {
  const command = game
    .command("difference")
    .description("what a change does, with each game played both ways");
  addDifferenceOptions(addStudyOptions(command))
    .addHelpText(
      "after",
      examples(
        [`turnlab game difference ${PIG} --seats steady,steady --change goal=50`, "change a parameter"],
        [`turnlab game difference ${PIG} --seats steady,steady --change seat2=random`, "or a seat's policy"],
      ),
    )
    .action(run);
}
