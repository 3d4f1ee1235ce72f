import type { Command } from "commander";
import { seedOf } from "../../core/chance";
import { examples } from "../options";
import { print, warn } from "../terminal";
import { addArenaOptions, addMatchOption, type ArenaFlags } from "./options";

async function action(flags: ArenaFlags & { match?: number }): Promise<void> {
  const { generate } = await import("../../api/arena");
  const { formatArena } = await import("../../api/arena/files");
  const seed = seedOf(flags.seed);
  print(formatArena(generate({ ...flags, seed })).trimEnd());
  if (flags.seed === undefined) warn(`Seed: ${seed}`);
}

export function register(arena: Command): void {
  addMatchOption(addArenaOptions(arena.command("generate").description("print an arena file")))
    .addHelpText(
      "after",
      examples(["turnlab arena generate --size 4x5 --seed demo > maze.json", "an arena to edit by hand"]),
    )
    .action(action);
}
