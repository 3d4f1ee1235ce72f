import type { Command } from "commander";
import { explorerPage } from "../../api/ladders/for-commands";
import { keepApart, writeWhole } from "../../core/files.node";
import { printable } from "../../core/format";
import { examples } from "../options";
import { print } from "../terminal";
import { addSetup, COURSE, inputsOf } from "./setup";
import { addGamesOptions, type SimulateFlags, simulateRequestFrom } from "./simulate";

function explore(args: string[], flags: SimulateFlags & { out: string }): void {
  const { html, seed } = explorerPage(simulateRequestFrom(args, flags));
  keepApart(flags.out, inputsOf(args, flags));
  writeWhole(flags.out, html);
  print(`Seed: ${printable(seed)}\nWrote ${printable(flags.out)}. Open it in a browser.`);
}

export function register(ladders: Command): void {
  const command = ladders
    .command("explore")
    .description("write a page with sliders: one file, which needs no network");
  addGamesOptions(addSetup(command))
    .option("--out <file>", "the page to write", "explorer.html")
    .addHelpText(
      "after",
      examples(
        [`turnlab ladders explore 10 6 3 ${COURSE}`, "begin from the course's game"],
        ["turnlab ladders explore --board mine.txt --turns 10..30 --out mine.html", "one board of your own"],
      ),
    )
    .action(explore);
}
