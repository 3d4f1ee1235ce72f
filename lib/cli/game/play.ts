import type { Command } from "commander";
import { openSession } from "../../api/game/for-commands";
import { InputError } from "../../core/errors";
import { Prompt } from "../../games/own/view/prompt.node";
import { asNumber, examples, seedOption } from "../options";
import { askUntilOver } from "../keyboard";
import { jsonLines, printAll, screen } from "../terminal";
import { addMaxSteps, addSetup, gameFrom, PIG, type SetupFlags } from "./setup";

interface Flags extends SetupFlags {
  seed?: string;
  game?: number;
}

async function run(file: string, flags: Flags): Promise<void> {
  const { game, request } = gameFrom(file, flags);
  if (flags.json && request.seats?.includes("you"))
    throw new InputError('--json runs to the end without asking, so no seat can be "you".');
  const session = await openSession(game, { ...request, seed: flags.seed, game: flags.game });
  if (flags.json) return printAll(jsonLines(session.records()));
  const prompt = new Prompt(session, screen());
  await printAll(prompt.opening());
  await askUntilOver(prompt);
}

export function register(game: Command): void {
  const command = game
    .command("play")
    .description("play in the terminal: p print, c one step, i to the end, r report");
  addMaxSteps(addSetup(command))
    .addOption(seedOption())
    .option("--game <i>", "replay game i of a simulation with this seed (default: 0)", asNumber)
    .addHelpText(
      "after",
      examples(
        [`turnlab game play ${PIG} --seats you,best`, "a seat named you is asked for its choices"],
        ["turnlab game play data/games/goose.ts --seed friday --json", "one line of JSON for each step"],
      ),
    )
    .action(run);
}
