import type { Command } from "commander";
import { solutionText } from "../../games/own/view/results-text";
import { examples } from "../options";
import { print, printJson, screen } from "../terminal";
import { addMaxSteps, addSetup, gameFrom, headingOf, PIG, type SetupFlags } from "./setup";

async function run(file: string, flags: SetupFlags): Promise<void> {
  const { game, request } = gameFrom(file, flags);
  const solution = await game.solve(request);
  if (flags.json) printJson(solution);
  else print(solutionText(solution, headingOf(game, request), screen(), flags.maximise ?? flags.minimise));
}

export function register(game: Command): void {
  const command = game.command("solve").description("the exact length, outcomes and wins, with no sampling");
  addMaxSteps(addSetup(command), "list the distribution no further than this")
    .addHelpText(
      "after",
      examples(
        ["turnlab game solve data/games/cherry-o.ts", "how long is Hi Ho! Cherry-O?"],
        [`turnlab game solve ${PIG} --seats best,steady --set goal=50`, "what does best play gain?"],
      ),
    )
    .action(run);
}
