import type { Command } from "commander";
import { examples } from "../options";
import { printCsv, printJson } from "../terminal";
import { addSetup, gameFrom, PIG, type SetupFlags } from "./setup";

async function run(file: string, flags: SetupFlags): Promise<void> {
  const { game, request } = gameFrom(file, flags);
  const rows = await game.best(request);
  if (flags.json) printJson({ rows });
  else await printCsv(rows);
}

export function register(game: Command): void {
  addSetup(game.command("best").description("the best choice in every state, as CSV"), "best")
    .addHelpText(
      "after",
      examples([`turnlab game best ${PIG} --set goal=30 > best.csv`, "for a spreadsheet"]),
    )
    .action(run);
}
