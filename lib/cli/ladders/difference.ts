import type { Command } from "commander";
import { checkNamesBeforeReading } from "../../api/ladders/check-options";
import { differenceWithPlans } from "../../api/ladders/studies";
import { hasTreasureToCompare, TREASURE_FIGURES } from "../../games/ladders/view/richest";
import { examples } from "../options";
import { runOptionsOf } from "../running";
import { addDifferenceOptions, changesFrom, type DifferenceFlags, printDifference } from "../study";
import { COURSE } from "./setup";
import { addSimulateOptions, type SimulateFlags, simulateRequestFrom } from "./simulate";

async function run(args: string[], flags: SimulateFlags & DifferenceFlags): Promise<void> {
  const changes = changesFrom(flags, "Hold.frequency=20");
  checkNamesBeforeReading(changes, flags);
  const { rows, plans } = await differenceWithPlans(
    simulateRequestFrom(args, flags),
    changes,
    runOptionsOf(flags),
  );
  // JSON and CSV are read by programs, so they always have the same rows.
  const showsAll = flags.json || flags.csv || plans.some(({ setup }) => hasTreasureToCompare(setup));
  await printDifference(
    showsAll ? rows : rows.filter((row) => !TREASURE_FIGURES.includes(row.measure)),
    changes,
    flags,
  );
}

export function register(ladders: Command): void {
  const command = ladders.command("difference").description("measure what a change does, on the same seeds");
  addDifferenceOptions(addSimulateOptions(command))
    .addHelpText("after", "\nNAME is anything that `turnlab ladders sweep` can vary.")
    .addHelpText(
      "after",
      examples(
        [
          `turnlab ladders difference 10 6 3 ${COURSE} --change treasurePotB.total=30`,
          "do smaller pots matter?",
        ],
        [
          "turnlab ladders difference --board mine.txt --change overshoot=win",
          "how much shorter is the game?",
        ],
      ),
    )
    .action(run);
}
