import type { Command } from "commander";
import { examples } from "../options";
import { runOptionsOf } from "../running";
import { addDifferenceOptions, changesFrom, type DifferenceFlags, printDifference } from "../study";
import { addTournamentOptions, type TournamentFlags, tournamentRequestFrom } from "./options";

async function action(gladiators: string[], flags: TournamentFlags & DifferenceFlags): Promise<void> {
  const { difference } = await import("../../api/arena");
  const changes = changesFrom(flags, "tricks=0.5");
  const rows = await difference(tournamentRequestFrom(gladiators, flags), changes, runOptionsOf(flags));
  await printDifference(rows, changes, flags);
}

export function register(arena: Command): void {
  const command = arena.command("difference").description("measure what a change to the arenas does");
  addDifferenceOptions(addTournamentOptions(command))
    .addHelpText("after", "\nNAME is size, tricks, lockSize or difficulty.")
    .addHelpText(
      "after",
      examples(
        ["turnlab arena difference smart gullible --change tricks=0.5", "whom do more tricks slow down?"],
        [
          "turnlab arena difference mine.ts --change difficulty=3",
          "does my gladiator open the hardest locks?",
        ],
      ),
    )
    .action(action);
}
