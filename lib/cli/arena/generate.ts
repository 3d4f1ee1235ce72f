import type { Command } from "commander";
import { seedOf } from "../../core/chance";
import { examples } from "../options";
import { print, warn } from "../terminal";
import { addPlanOptions, matchOption, type PlanFlags } from "./options";

async function action(flags: PlanFlags & { match?: number }): Promise<void> {
  const { generate } = await import("../../api/arena");
  const { formatArena } = await import("../../api/arena/files");
  const seed = seedOf(flags.seed);
  print(formatArena(generate({ ...flags, seed })).trimEnd());
  if (flags.seed === undefined) warn(`Seed: ${seed}`);
}

export function register(arena: Command): void {
  addPlanOptions(arena.command("generate").description("print an arena file"))
    .addOption(matchOption())
    .addHelpText(
      "after",
      examples(["turnlab arena generate --size 4x5 --seed demo > maze.json", "an arena to edit by hand"]),
    )
    .action(action);
}
