import type { Command } from "commander";
import { explorerPage } from "../../api/ladders/explorer";
import { InputError } from "../../core/errors";
import { isFile, readBytes } from "../../core/files.node";
import { printable } from "../../core/format";
import { examples } from "../options";
import { print } from "../terminal";
import { inputsOf, withOutputs } from "./outputs";
import { addSetup, COURSE } from "./setup";
import { addGamesOptions, type SimulateFlags, simulateRequestFrom } from "./simulate";

/** The user has not named this file, so only an earlier explorer may be replaced. */
function refuseOthersPage(file: string): void {
  if (!isFile(file) || Buffer.from(readBytes(file, Infinity)).includes("<title>turnlab explorer</title>"))
    return;
  throw new InputError(`${file} is not a page that turnlab wrote. Name the file to write with --out.`);
}

async function run(args: string[], flags: SimulateFlags & { out: string }, command: Command): Promise<void> {
  if (command.getOptionValueSource("out") === "default") refuseOthersPage(flags.out);
  const seed = await withOutputs({ out: flags.out }, inputsOf(args, flags), async (files) => {
    const page = explorerPage(simulateRequestFrom(args, flags));
    files.out?.write(page.html);
    return page.seed;
  });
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
    .action(run);
}
