import { type Command, Option } from "commander";
import type { TuneRequest } from "../../api/ladders";
import { tune } from "../../api/ladders/tune";
import { InputError } from "../../core/errors";
import { keepApart, PendingFile } from "../../core/files.node";
import { plural, quoted } from "../../core/format";
import { tuningText } from "../../games/ladders/view/tuning-text";
import { asNumber, collect, examples, jsonOption } from "../options";
import { addRunOptions, type RunFlags, runOptionsOf } from "../running";
import { print, printJson, screen } from "../terminal";
import { nextSteps } from "./next-steps";
import { addRuleOptions, COURSE, inputsOf, optionFor, requestFrom, type SetupFlags } from "./setup";

interface Flags extends SetupFlags, RunFlags {
  turns?: string;
  pin?: string[];
  bound?: string[];
  budget?: number;
  games?: number;
  skipBoard?: boolean;
  out?: string;
  outBoard?: string;
  json?: boolean;
}

function named(flag: string, example: string, given: readonly string[] = []): [string, string][] {
  const pairs = new Map<string, string>();
  for (const each of given) {
    const [, name, value] = /^\s*([^=]*[^=\s])\s*=(.*)$/s.exec(each) ?? [];
    if (!name)
      throw new InputError(`${flag} takes a name and a value, such as ${example}, not ${quoted(each)}.`);
    if (pairs.has(name)) throw new InputError(`${flag} names ${quoted(name)} twice. Give it once.`);
    pairs.set(name, value);
  }
  return [...pairs];
}

function tuneRequestFrom(args: string[], flags: Flags): TuneRequest {
  if (args.length !== 4) {
    throw new InputError(
      `Expected M N K CONFIG, such as 10 6 3 ${COURSE}; found ${plural(args.length, "argument")}.`,
    );
  }
  const { turns, budget, games, skipBoard } = flags;
  const pins = named("--pin", "Hold.frequency=10", flags.pin).map(([name, value]) => [name, asNumber(value)]);
  const bound = Object.fromEntries(named("--bound", "HoldQ.factor=1..4", flags.bound));
  const pin = Object.fromEntries(pins);
  return { ...requestFrom(args, flags), turns, budget, games, bestBoard: !skipBoard, pin, bound };
}

async function run(args: string[], flags: Flags): Promise<void> {
  const request = tuneRequestFrom(args, flags);
  const { out, outBoard } = flags;
  keepApart(out, inputsOf(args, flags));
  keepApart(outBoard, [...inputsOf(args, flags), out]);
  const files: (PendingFile | undefined)[] = [];
  try {
    for (const file of [out, outBoard]) files.push(file === undefined ? file : new PendingFile(file));
    const tuning = await tune(request, runOptionsOf(flags));
    files[0]?.write(tuning.config);
    files[1]?.write(tuning.bestBoard?.board ?? "");
    for (const file of files) file?.commit();
    if (flags.json) printJson(tuning);
    else print(`${tuningText(tuning, screen())}\n\n${nextSteps(tuning, flags)}`);
  } finally {
    for (const file of files) file?.discard();
  }
}

const NAMES = `
NAME is die, or a number of the config: Hold.frequency, Hold.min, Hold.max,
Hold.factor (both ends), treasurePotA.frequency. Hold#2 is the second Hold line.
By default each hold stays between 2% and 25%, with factors within ±10; aids stay
aids, obstacles stay obstacles, and the pots and the die are left alone.`;

export function register(ladders: Command): void {
  const command = ladders
    .command("tune")
    .description("search for the config, and the board, that put most games in a band of turns")
    .usage("M N K CONFIG [options]")
    .argument("[M N K CONFIG...]", "an M × M board, a die of N faces, K players, and a config to start from")
    .option("--turns <from..to>", "the band of game lengths to aim for (default: 50..100)")
    .option("--out <file>", "write the best config")
    .option("--out-board <file>", "write the best single board")
    .option("--pin <name=value>", "hold a number still; may be repeated", collect)
    .option("--bound <name=least..most>", "search a number between two ends; may be repeated", collect)
    .option("--budget <games>", "games to search with (default: some seconds' worth)", asNumber)
    .option(
      "--games <g>",
      "fresh games to confirm each finalist (default: 10,000, or fewer if long)",
      asNumber,
    )
    .addOption(new Option("--skip-board", "search for a config alone").conflicts("outBoard"))
    .addOption(optionFor("maxTurns"))
    .addOption(jsonOption());
  addRuleOptions(addRunOptions(command))
    .addHelpText("after", NAMES)
    .addHelpText(
      "after",
      examples(
        [`turnlab ladders tune 10 6 3 ${COURSE} --turns 50..100 --out tuned.txt`, "the course's question"],
        [
          `turnlab ladders tune 12 6 4 ${COURSE} --turns 1..30 --out-board party.txt`,
          "a board for four children that ends within 30 turns",
        ],
        [
          `turnlab ladders tune 15 6 3 ${COURSE} --pin Hold.frequency=10 --bound die=4..12`,
          "keep the obstacles' share, and free the die",
        ],
      ),
    )
    .action(run);
}
