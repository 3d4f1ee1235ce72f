import type { Command } from "commander";
import { checkNamesBeforeReading } from "../../api/ladders/check-options";
import { sweepWithPlans } from "../../api/ladders/studies";
import { sweepText } from "../../games/ladders/view/sweep-text";
import { examples } from "../options";
import { runOptionsOf } from "../running";
import { addSweepOptions, axesFrom, printRows, type SweepFlags } from "../study";
import { screen } from "../terminal";
import { COURSE } from "./setup";
import { addSimulateOptions, type SimulateFlags, simulateRequestFrom } from "./simulate";

async function run(args: string[], flags: SimulateFlags & SweepFlags): Promise<void> {
  const axes = axesFrom(flags, "size=5..20:5");
  checkNamesBeforeReading(axes, flags);
  const { rows, plans } = await sweepWithPlans(simulateRequestFrom(args, flags), axes, runOptionsOf(flags));
  await printRows(rows, flags, () => sweepText(rows, Object.keys(axes), plans, screen()));
}

const NAMES = `
NAME is size, die, players, spread, a rule option, or a number of the config:
  Hold.frequency, Hold.min, Hold.max, Hold.factor (both ends), treasurePotA.pieces,
  treasurePotA.landings, treasurePotB.total. Hold#2.min is of the second Hold line.
With --board, NAME may be of one component: Snake@87.to, Hold@12.factor,
  Ladder@4.square, or Snake@87 alone, which is on or off.
VALUES is a list, such as 0,10,20, or a range with both ends, such as 5..20:5.`;

export function register(ladders: Command): void {
  const command = ladders.command("sweep").description("simulate every combination of some settings");
  addSweepOptions(addSimulateOptions(command))
    .addHelpText("after", NAMES)
    .addHelpText(
      "after",
      examples(
        [
          `turnlab ladders sweep 10 6 3 ${COURSE} --vary size=5..20:5 --vary Hold.frequency=0,10,20`,
          "twelve rows",
        ],
        [
          `turnlab ladders sweep 10 6 3 ${COURSE} --vary overshoot=stay,bounce,win --csv > rules.csv`,
          "for a spreadsheet",
        ],
      ),
    )
    .action(run);
}
