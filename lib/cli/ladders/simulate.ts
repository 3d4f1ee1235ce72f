import type { Command } from "commander";
import type { StudyRequest } from "../../api/ladders";
import { isBare } from "../../api/ladders/for-commands";
import { simulateAndSave } from "../../api/ladders/simulate-and-save";
import { hasTreasureToCompare } from "../../games/ladders/view/richest";
import { summaryText } from "../../games/ladders/view/summary-text";
import { BARE_BOARD } from "../../games/ladders/view/words";
import { measuresText } from "../../study/text";
import { asNumber, examples, jsonOption } from "../options";
import { addRunOptions, type RunFlags, runOptionsOf } from "../running";
import { type MeasureFlags, measureOption } from "../study";
import { print, printJson, screen } from "../terminal";
import { inputsOf, withOutputs } from "./outputs";
import { addSetup, COURSE, requestFrom, type SetupFlags } from "./setup";

export interface SimulateFlags extends SetupFlags, RunFlags, MeasureFlags {
  games?: number;
  boards?: number;
  turns?: string;
  json?: boolean;
}

export function addGamesOptions(command: Command): Command {
  return command
    .option("--games <g>", "games to play (default: 10,000)", asNumber)
    .option("--boards <b>", "random boards to share them among (default: one for each game)", asNumber)
    .option("--turns <from..to>", "the band of game lengths to count (default: 50..100)");
}

export function addSimulateOptions(command: Command): Command {
  return addGamesOptions(addRunOptions(addSetup(command)))
    .addOption(measureOption())
    .addOption(jsonOption());
}

export function simulateRequestFrom(args: string[], flags: SimulateFlags): StudyRequest {
  const { games, boards, turns, measure: measures } = flags;
  return { ...requestFrom(args, flags), games, boards, turns, measures };
}

async function run(args: string[], flags: SimulateFlags & { each?: string }): Promise<void> {
  const { summary, plan } = await withOutputs({ each: flags.each }, inputsOf(args, flags), (files) =>
    simulateAndSave(simulateRequestFrom(args, flags), runOptionsOf(flags), files.each),
  );
  if (flags.json) return printJson({ ...summary, histogram: undefined });
  print(summaryText(summary, screen(), hasTreasureToCompare(plan.setup)));
  if (summary.measures) print(`\n${measuresText(summary.measures, screen())}`);
  if (isBare(plan.setup.source)) print(`\n${BARE_BOARD}`);
}

export function register(ladders: Command): void {
  addSimulateOptions(
    ladders.command("simulate").description("play many games, and summarise them with 95% intervals"),
  )
    .option("--each <file>", "also write one row of CSV for each game")
    .addHelpText(
      "after",
      examples(
        [`turnlab ladders simulate 10 6 3 ${COURSE}`, "how long does the course's game take, and who wins?"],
        [
          "turnlab ladders simulate --board mine.txt --players 4 --turns 1..30",
          "how often does my board end within 30 turns?",
        ],
        [`turnlab ladders simulate 10 6 3 ${COURSE} --seed a --json --each games.csv`, "for another program"],
      ),
    )
    .action(run);
}
