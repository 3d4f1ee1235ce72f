import * as path from "node:path";
import type { Command } from "commander";
import { InputError } from "../core/errors";
import { packagePath } from "../core/package.node";
import { plural, printable } from "../core/format";
import { shellWord } from "../core/shell";
import { examples } from "./options";
import { print } from "./terminal";

const NEXT = [
  ["lab", "open the notebooks in JupyterLab"],
  ["new my-question", "write a notebook for a question of your own"],
  ["report", "run them all, and write figures/report.html"],
  ["10 6 3 data/ladders/course.txt", "play"],
];

async function init(folder: string): Promise<void> {
  if (folder === "") throw new InputError("Name the folder for the study, or . for this one.");
  const { copyStarter, linkTurnlab } = await import("../notebook/starter");
  const { copied, kept } = copyStarter(folder);
  const notebooks = copied.filter((file) => file.endsWith(".ipynb")).length;
  const what = `${plural(notebooks, "notebook")} and ${plural(copied.length - notebooks, "data file")}`;
  const isHere = path.relative("", folder) === "";
  if (copied.length > 0) print(`Copied ${what} into ${isHere ? "this folder" : printable(folder)}.`);
  if (kept.length > 0) print(`Kept ${plural(kept.length, "file")} that you already had.`);
  if (linkTurnlab(folder)) {
    print(`Linked node_modules/turnlab to ${printable(packagePath())}, for the notebooks to import.`);
  }
  print("\nNext:");
  if (!isHere) print(`  cd ${printable(shellWord(folder))}`);
  const width = Math.max(...NEXT.map(([args]) => args.length));
  for (const [args, does] of NEXT) print(`  npx turnlab ${args.padEnd(width)}  # ${does}`);
}

export function register(program: Command): void {
  program
    .command("init")
    .description("start a study of your own: copy in the notebooks and data, never overwriting")
    .argument("<dir>", "the study's folder, which is made if need be")
    .addHelpText(
      "after",
      examples(
        ['turnlab init "my study"', "make a folder with notebooks/ and data/"],
        ["turnlab init .", "add to this folder whatever it lacks"],
      ),
    )
    .action(init);
}
