import type { Command } from "commander";
import { examples } from "../options";
import * as difference from "./difference";
import * as generate from "./generate";
import * as starter from "./new";
import * as replay from "./replay";
import * as run from "./run";
import * as tournament from "./tournament";

export function register(program: Command): void {
  const arena = program
    .command("arena")
    .description("FizzBuzz Fury: race gladiators that people write")
    .addHelpText(
      "after",
      examples(
        ["turnlab arena new mine.ts", "write a gladiator to begin from"],
        ["turnlab arena run mine.ts smart --watch", "watch it race a built-in"],
        ["turnlab arena tournament mine.ts smart gullible --matches 200", "rank it"],
      ),
    );
  for (const command of [starter, run, tournament, difference, generate, replay]) command.register(arena);
}
