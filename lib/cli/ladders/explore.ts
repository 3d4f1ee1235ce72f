import * as fs from "node:fs";
import type { Command } from "commander";
import { explorerPage } from "../../api/ladders/for-commands";
import { InputError } from "../../core/errors";
import { withFileErrors, isFile, refuseSameFile, writeWhole } from "../../core/files.node";
import { printable } from "../../core/format";
import { examples } from "../options";
import { print } from "../terminal";
import { addSetup, COURSE, inputsOf } from "./setup";
import { addGamesOptions, type SimulateFlags, simulateRequestFrom } from "./simulate";

/** The user has not named this file, so only an earlier explorer may be replaced. */
function refuseOthersPage(file: string): void {
  if (
    !isFile(file) ||
    withFileErrors("read", file, () => fs.readFileSync(file)).includes("<title>turnlab explorer</title>")
  )
    return;
  throw new InputError(`${file} is not a page that turnlab wrote. Name the file to write with --out.`);
}

function explore(args: string[], flags: SimulateFlags & { out: string }, command: Command): void {
  if (command.getOptionValueSource("out") === "default") refuseOthersPage(flags.out);
  const { html, seed } = explorerPage(simulateRequestFrom(args, flags));
  refuseSameFile(flags.out, inputsOf(args, flags));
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
