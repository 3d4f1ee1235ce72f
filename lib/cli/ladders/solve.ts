import type { Command } from "commander";
import { solveWithSetup } from "../../api/ladders/solve";
import { solutionText } from "../../games/ladders/view/solution-text";
import { examples, jsonOption } from "../options";
import { print, printJson, screen } from "../terminal";
import { addSetup, COURSE, requestFrom, type SetupFlags } from "./setup";

interface SolveFlags extends SetupFlags {
  turns?: string;
  json?: boolean;
}

async function run(args: string[], flags: SolveFlags): Promise<void> {
  const { solution, setup } = await solveWithSetup(
    { ...requestFrom(args, flags), turns: flags.turns },
    { plugins: flags.plugin },
  );
  if (flags.json) printJson(solution);
  else print(solutionText(solution, setup, screen()));
}

export function register(ladders: Command): void {
  addSetup(
    ladders.command("solve").description("exact answers for one board, with no sampling"),
    "list the distribution no further than this",
  )
    .option("--turns <from..to>", "the band of game lengths to find the chance of (default: 50..100)")
    .addOption(jsonOption())
    .addHelpText(
      "after",
      examples(
        [
          "turnlab ladders solve --board data/ladders/classic.txt --players 1",
          "how long is snakes and ladders?",
        ],
        [`turnlab ladders solve 10 6 2 ${COURSE} --seed a`, "the board that `play --seed a` deals"],
        ["turnlab ladders solve --board mine.txt --players 4 --json", "with the whole distribution"],
      ),
    )
    .action(run);
}
