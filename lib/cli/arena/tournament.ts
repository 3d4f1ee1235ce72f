import type { Command } from "commander";
import { asFlags } from "../../core/shell";
import { tournamentText } from "../../games/arena/view/tournament-text";
import { examples } from "../options";
import { runOptionsOf } from "../running";
import { commandLine } from "../suggest";
import { print, printJson, screen } from "../terminal";
import { addTournamentOptions, type TournamentFlags, tournamentRequestFrom, venueFlags } from "./options";

async function action(gladiators: string[], flags: TournamentFlags): Promise<void> {
  const { tournament } = await import("../../api/arena");
  const result = await tournament(tournamentRequestFrom(gladiators, flags), runOptionsOf(flags));
  if (flags.json) return printJson(result);
  print(tournamentText(result, screen()));
  const [fault] = result.faults;
  if (!fault) return;
  const words = asFlags({ ...venueFlags(flags), seed: result.seed, match: fault.match });
  print(`\nTo see match ${fault.match} with its log:`);
  print(commandLine("arena", "run", ...gladiators, ...words));
}

export function register(arena: Command): void {
  const command = arena.command("tournament").description("rank gladiators over many shared arenas");
  addTournamentOptions(command)
    .addHelpText(
      "after",
      examples(
        ["turnlab arena tournament random depth-first gullible smart --matches 200", "rank the built-ins"],
        [
          "turnlab arena tournament class/*.ts --difficulty 3 --seed final",
          "rank a class, on the hardest locks",
        ],
      ),
    )
    .action(action);
}
