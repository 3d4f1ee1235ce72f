import type { Command } from "commander";
import { simulationText } from "../../games/own/view/results-text";
import { examples } from "../options";
import { runOptionsOf } from "../running";
import { print, printJson, screen } from "../terminal";
import { addStudyOptions, headingOf, PIG, type StudyFlags, studyFrom } from "./setup";

async function run(file: string, flags: StudyFlags): Promise<void> {
  const { game, request } = studyFrom(file, flags);
  const simulation = await game.simulate(request, runOptionsOf(flags));
  if (flags.json) printJson(simulation);
  else print(simulationText(simulation, headingOf(game, request), screen()));
}

export function register(game: Command): void {
  addStudyOptions(
    game.command("simulate").description("play many games, and give each measure with its interval"),
  )
    .addHelpText(
      "after",
      examples(
        [`turnlab game simulate ${PIG} --seats steady,random`, "how much is a plan worth?"],
        ["turnlab game simulate data/games/goose.ts --set players=4 --games 100000 --json", "for a program"],
      ),
    )
    .action(run);
}
