import type { Command } from "commander";
import type { ReportRequest } from "../api/report";
import { numberBetween } from "../core/check";
import { listed, printable } from "../core/format";
import { asNumber, collect, examples } from "./options";
import { print, warn } from "./terminal";

async function report(notebooks: string[], flags: ReportRequest): Promise<void> {
  numberBetween("--timeout", flags.timeout, 1, 86_400);
  const { runReport } = await import("../api/report");
  const onWritten = (files: readonly string[]): void => print(printable(`Wrote ${listed(files)}.`));
  await runReport(notebooks, flags, { status: process.stderr, warn, onWritten });
}

export function register(program: Command): void {
  program
    .command("report")
    .description("run the notebooks, and write their figures and the report")
    .argument("[notebook...]", "files, folders, or names or numbers in ./notebooks (default: all of them)")
    .option("--config <file>", "run the board-game notebooks on your own config")
    .option("--set <name=value>", "give a parameter another value; may be repeated", collect)
    .option("--out <folder>", "write everything there, and leave the notebooks as they are")
    .option("--force", "replace files that someone has edited, keeping a copy of each")
    .option("--title <text>", "the report's title, which stays until you give another")
    .option("--author <text>", "the name under the title")
    .option("--timeout <seconds>", "the longest that one cell may take", asNumber, 300)
    .addHelpText(
      "after",
      examples(
        ["turnlab report", "run every notebook in ./notebooks, and write figures/report.html"],
        ["turnlab report 2 treasure", "run two of them again; the report keeps its other chapters"],
        [
          "turnlab report --config mine.txt --set players=4 --set band=40,80 --out mine",
          "your own study, in mine/",
        ],
      ),
    )
    .action(report);
}
