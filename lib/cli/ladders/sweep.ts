import { type Command, Option } from "commander";
import { bandOf } from "../../api/ladders/for-commands";
import { sweep } from "../../api/ladders/studies";
import { toCsv } from "../../core/csv";
import { InputError } from "../../core/errors";
import { quoted } from "../../core/format";
import { sweepText } from "../../games/ladders/view/summary-text";
import { collect, examples } from "../options";
import { runOptionsOf } from "../running";
import { print, printJson, screen } from "../terminal";
import { COURSE } from "./setup";
import { addSimulateOptions, type SimulateFlags, simulateRequestFrom } from "./simulate";

interface Flags extends SimulateFlags {
  vary?: string[];
  csv?: boolean;
}

function axesFrom(vary: readonly string[] = []): Record<string, string> {
  if (vary.length === 0) throw new InputError("Say what to vary, such as --vary size=5..20:5.");
  const axes = new Map<string, string>();
  for (const each of vary) {
    const [, name, values] = /^\s*([^=]*[^=\s])\s*=(.*)$/s.exec(each) ?? [];
    if (!name) throw new InputError(`--vary takes NAME=VALUES, such as size=5..20:5, not ${quoted(each)}.`);
    if (axes.has(name))
      throw new InputError(`${quoted(name)} is varied twice. List its values once, between commas.`);
    axes.set(name, values);
  }
  return Object.fromEntries(axes);
}

async function run(args: string[], flags: Flags): Promise<void> {
  const request = simulateRequestFrom(args, flags);
  const axes = axesFrom(flags.vary);
  const rows = await sweep(request, axes, runOptionsOf(flags));
  if (flags.json) printJson({ seed: rows[0].seed, rows });
  else if (flags.csv) process.stdout.write(toCsv(rows));
  else print(sweepText(rows, Object.keys(axes), bandOf(request.turns), screen()));
}

const NAMES = `
NAME is size, die, players, spread, a rule option, or a number of the config:
  Hold.frequency, Hold.min, Hold.max, Hold.factor (both ends), treasurePotA.pieces,
  treasurePotA.landings, treasurePotB.total. Hold#2.min is of the second Hold line.
VALUES is a list, such as 0,10,20, or a range with both ends, such as 5..20:5.`;

export function register(ladders: Command): void {
  addSimulateOptions(ladders.command("sweep").description("simulate every combination of some settings"))
    .option("--vary <name=values>", "a setting and its values; may be repeated", collect)
    .addOption(new Option("--csv", "print CSV, with every column").conflicts("json"))
    .addHelpText("after", NAMES)
    .addHelpText(
      "after",
      examples(
        [
          `turnlab ladders sweep 10 6 3 ${COURSE} --vary size=5..20:5 --vary Hold.frequency=0,10,20`,
          "twelve rows",
        ],
        [
          `turnlab ladders sweep 10 6 3 ${COURSE} --vary overshoot=stay,bounce,win --csv > rules.csv`,
          "for a spreadsheet",
        ],
      ),
    )
    .action(run);
}
