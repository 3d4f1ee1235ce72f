import type { Command } from "commander";
import { examples } from "../options";
import * as best from "./best";
import * as difference from "./difference";
import * as starter from "./new";
import * as play from "./play";
import { PIG } from "./setup";
import * as simulate from "./simulate";
import * as solve from "./solve";
import * as sweep from "./sweep";

export function register(program: Command): void {
  const game = program
    .command("game")
    .description("a game of your own, written with defineGame")
    .addHelpText(
      "after",
      examples(
        ["turnlab game new mine.ts", "write a game to begin from"],
        [`turnlab game play ${PIG} --seats you,steady`, "play Pig"],
        ["turnlab game solve data/games/cherry-o.ts", "how long is Hi Ho! Cherry-O, exactly?"],
      ),
    );
  for (const command of [starter, play, simulate, sweep, difference, solve, best]) command.register(game);
}
