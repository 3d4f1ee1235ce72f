import type { Command } from "commander";
import { numberBetween, numeric } from "../core/check";
import { listed, printable } from "../core/format";
import type { Cover } from "../report/write";
import type { Plan, Request } from "../notebook/run/plan";
import { asNumber, collect, examples } from "./options";
import { print, warn } from "./terminal";

interface Flags extends Request, Cover {
  timeout: number;
}

/** A fault in the user's config or numbers is told at once, in the game's own words, and not by a failing cell. */
async function checkBoardGame({ jobs, settings }: Plan): Promise<void> {
  const { CONFIG } = await import("../notebook/run/plan");
  const { declares } = await import("../notebook/parameters");
  if (settings.size === 0 || !jobs.some(({ notebook }) => declares(notebook, CONFIG))) return;
  const { readConfig } = await import("../api/ladders/boards");
  const { setupOf } = await import("../games/ladders/setup");
  const file = settings.get(CONFIG);
  const numbers = ["size", "die", "players"].flatMap((name) => {
    const text = settings.get(name);
    return text === undefined ? [] : [[name, numeric(text)]];
  });
  setupOf({ config: file === undefined ? "" : readConfig(file), ...Object.fromEntries(numbers) });
}

async function report(wanted: string[], flags: Flags): Promise<void> {
  const timeout = numberBetween("--timeout", flags.timeout, 1, 86_400);
  const { planOf, prepare } = await import("../notebook/run/plan");
  const { runJobs } = await import("../notebook/run/jobs");
  const { statusOn } = await import("../notebook/run/status");
  const plan = planOf(wanted, flags);
  await checkBoardGame(plan);
  prepare(plan);
  const status = statusOn(process.stderr, plan.jobs);
  await runJobs(plan.jobs, timeout, status).finally(status.clear);
  const { writeReport } = await import("../report/write");
  const { writeExplorer } = await import("../api/ladders/explorer-for-report");
  for (const study of plan.studies) {
    const written = [...writeReport(study, flags, warn), ...writeExplorer(study, plan, warn)];
    if (written.length > 0) print(printable(`Wrote ${listed(written)}.`));
  }
}

export function register(program: Command): void {
  program
    .command("report")
    .description("run the notebooks, and write their figures and the report")
    .argument("[notebook...]", "files, folders, or names or numbers in ./notebooks (default: all of them)")
    .option("--config <file>", "run the board-game notebooks on your own config")
    .option("--set <name=value>", "give a parameter another value; may be repeated", collect)
    .option("--out <folder>", "write everything there, and leave the notebooks as they are")
    .option("--title <text>", "the report's title")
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
