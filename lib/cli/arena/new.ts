import type { Command } from "commander";
import { printable } from "../../core/format";
import { examples } from "../options";
import { commandLine } from "../suggest";
import { print } from "../terminal";

async function action(file: string): Promise<void> {
  (await import("../../api/arena/files")).writeStarter(file);
  // A name that begins with a dash would be read as a flag.
  const word = file.startsWith("-") ? `./${file}` : file;
  print(`Wrote ${printable(file)}. Watch it race, then edit it and see how it ranks:`);
  print(commandLine("arena", "run", word, "smart", "--watch"));
  print(commandLine("arena", "tournament", word, "smart", "depth-first", "--matches", "100"));
}

export function register(arena: Command): void {
  arena
    .command("new")
    .description("write a typed gladiator to begin from")
    .argument("<file>", "a .ts or .js file that does not exist yet")
    .addHelpText(
      "after",
      examples(["turnlab arena new mine.ts", "then: turnlab arena run mine.ts smart --watch"]),
    )
    .action(action);
}
