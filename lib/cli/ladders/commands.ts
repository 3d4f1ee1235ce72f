import type { Command } from "commander";
import { examples } from "../options";
import * as board from "./board";
import * as difference from "./difference";
import * as effects from "./effects";
import * as explore from "./explore";
import * as play from "./play";
import { COURSE } from "./setup";
import * as simulate from "./simulate";
import * as solve from "./solve";
import * as sweep from "./sweep";
import * as tune from "./tune";

export function register(program: Command): void {
  const ladders = program
    .command("ladders")
    .description("the board game: snakes and ladders with holds and treasure")
    .addHelpText(
      "after",
      examples(
        [`turnlab ladders play 10 6 3 ${COURSE}`, "play: 10 × 10 board, six-sided die, 3 players"],
        [`turnlab ladders simulate 10 6 3 ${COURSE}`, "summarise 10,000 such games"],
      ),
    );
  for (const command of [play, board, simulate, solve, effects, sweep, difference, tune, explore])
    command.register(ladders);
}
