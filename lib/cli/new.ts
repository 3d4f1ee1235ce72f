import type { Command } from "commander";
import { printable } from "../core/format";
import { examples } from "./options";
import { commandLine } from "./suggest";
import { print } from "./terminal";

async function action(name: string): Promise<void> {
  const { writeStarterNotebook } = await import("../api/ladders/starter-notebook");
  const file = writeStarterNotebook(name);
  print(`Wrote ${printable(file)}. Open it and change its question, then add it to the report:`);
  print(commandLine("lab", file));
  print(commandLine("report", file));
}

export function register(program: Command): void {
  program
    .command("new")
    .description("write a notebook to ask your own question in, never overwriting")
    .argument("<name>", "the notebook's name or title; it goes in ./notebooks")
    .addHelpText(
      "after",
      examples(
        ["turnlab new early-lead", "write notebooks/early-lead.ipynb"],
        ['turnlab new "Does the leader win?"', "the same with a title, as Does-the-leader-win.ipynb"],
      ),
    )
    .action(action);
}
