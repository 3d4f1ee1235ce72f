import type { Command } from "commander";
import { writeStarter } from "../../api/game/for-commands";
import { printable } from "../../core/format";
import { examples } from "../options";
import { commandLine } from "../suggest";
import { print } from "../terminal";

function action(file: string): void {
  writeStarter(file);
  const word = file.startsWith("-") ? `./${file}` : file;
  print(`Wrote ${printable(file)}. Try it, and then make the rules your own:`);
  print(commandLine("game", "play", word, "--seats", "you,bold"));
  print(commandLine("game", "simulate", word, "--seats", "bold,random"));
  print(commandLine("game", "solve", word, "--seats", "best,bold"));
}

export function register(game: Command): void {
  game
    .command("new")
    .description("write a typed game to begin from")
    .argument("<file>", "a .ts or .js file that does not exist yet")
    .addHelpText("after", examples(["turnlab game new mine.ts", "then: turnlab game play mine.ts"]))
    .action(action);
}
