import type { Command } from "commander";
import { effects } from "../../api/ladders/effects";
import { effectsText } from "../../games/ladders/view/effects-text";
import { asNumber, examples, jsonOption } from "../options";
import { addRunOptions, type RunFlags, runOptionsOf } from "../running";
import { print, printJson, screen } from "../terminal";
import { addSetup, COURSE, requestFrom, type SetupFlags } from "./setup";

interface Flags extends SetupFlags, RunFlags {
  games?: number;
  estimate?: boolean;
  json?: boolean;
}

async function run(args: string[], flags: Flags): Promise<void> {
  const { games, estimate } = flags;
  const found = await effects({ ...requestFrom(args, flags), games, estimate }, runOptionsOf(flags));
  if (flags.json) printJson(found);
  else print(effectsText(found, flags.board === undefined, screen()));
}

export function register(ladders: Command): void {
  const command = ladders
    .command("effects")
    .description("what each jump, hold and Skip does to the game's length");
  addRunOptions(addSetup(command))
    .option(
      "--games <g>",
      "games with and without each, if the board is not solved (default: 10,000)",
      asNumber,
    )
    .option("--estimate", "play games even if the board can be solved")
    .addOption(jsonOption())
    .addHelpText(
      "after",
      examples(
        ["turnlab ladders effects --board data/ladders/classic.txt --players 1", "which jumps matter most?"],
        [`turnlab ladders effects 10 6 3 ${COURSE} --seed a`, "the board that `play --seed a` deals"],
      ),
    )
    .action(run);
}
