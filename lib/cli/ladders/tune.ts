import { type Command, Option } from "commander";
import type { BoardTuneRequest } from "../../api/ladders";
import { tune } from "../../api/ladders/tune";
import { InputError } from "../../core/errors";
import { boardTuningText } from "../../games/ladders/view/board-tuning-text";
import { tuningText } from "../../games/ladders/view/tuning-text";
import { asNumber, collect, examples, jsonOption } from "../options";
import { addRunOptions, type RunFlags, runOptionsOf } from "../running";
import { assignmentsFrom } from "../study";
import { print, printJson, screen } from "../terminal";
import { nextSteps, nextStepsForBoard } from "./next-steps";
import { inputsOf, withOutputs } from "./outputs";
import { addSetup, COURSE, requestFrom, type SetupFlags, withRulesOption } from "./setup";

interface Flags extends SetupFlags, RunFlags {
  turns?: string;
  pin?: string[];
  bound?: string[];
  changes?: number;
  budget?: number;
  games?: number;
  skipBoard?: boolean;
  out?: string;
  outBoard?: string;
  withRules?: boolean;
  json?: boolean;
}

/** A result, ready to print and to write. */
interface Found {
  readonly json: object;
  readonly text: string;
  /** What `--out` and `--out-board` write. */
  readonly out: string;
  readonly outBoard: string;
  readonly nextSteps: string;
}

const NAMED_TWICE = "is named twice. Give it once.";

function pinsFrom({ pin = [] }: Flags): Record<string, number> {
  const texts = assignmentsFrom(
    pin,
    "--pin takes a name and a value, such as Hold.frequency=10",
    NAMED_TWICE,
  );
  return Object.fromEntries(Object.entries(texts).map(([name, text]) => [name, asNumber(text)]));
}

function boundsFrom({ bound = [] }: Flags): Record<string, string> {
  return assignmentsFrom(bound, "--bound takes a name and a value, such as HoldQ.factor=1..4", NAMED_TWICE);
}

async function tuneConfig(args: string[], flags: Flags): Promise<Found> {
  const { turns, budget, games, skipBoard, withRules } = flags;
  if (flags.changes !== undefined) throw new InputError("--changes goes with --board FILE.");
  const [pin, bound] = [pinsFrom(flags), boundsFrom(flags)] as const;
  const tuning = await tune(
    { ...requestFrom(args, flags), turns, budget, games, withRules, bestBoard: !skipBoard, pin, bound },
    runOptionsOf(flags),
  );
  return {
    json: tuning,
    text: tuningText(tuning, screen()),
    out: tuning.config,
    outBoard: tuning.bestBoard?.board ?? "",
    nextSteps: nextSteps(tuning, flags),
  };
}

async function tuneOwnBoard(args: string[], flags: Flags): Promise<Found> {
  const { turns, budget, games, changes, withRules } = flags;
  const request = { ...requestFrom(args, flags), turns, budget, games, changes, withRules };
  const tuning = await tune(request as BoardTuneRequest, runOptionsOf(flags));
  return {
    json: tuning,
    text: boardTuningText(tuning, screen(), turns === undefined),
    out: tuning.board,
    outBoard: tuning.board,
    nextSteps: nextStepsForBoard(tuning, flags),
  };
}

async function run(args: string[], flags: Flags): Promise<void> {
  const { board, out, outBoard, json } = flags;
  const steps = await withOutputs({ out, outBoard }, inputsOf(args, flags), async (files) => {
    const found = await (board === undefined ? tuneConfig(args, flags) : tuneOwnBoard(args, flags));
    // The result is printed first, so that a full disk does not lose it.
    if (json) printJson(found.json);
    else print(found.text);
    files.out?.write(found.out);
    files.outBoard?.write(found.outBoard);
    return found.nextSteps;
  });
  if (!json && steps) print(`\n${steps}`);
}

const NAMES = `
NAME is die, or a number of the config: Hold.frequency, Hold.min, Hold.max,
Hold.factor (both ends), treasurePotA.frequency. Hold#2 is the second Hold line.
By default each hold, jump and Skip stays between 2% and 25%, with factors within
±10; aids stay aids, obstacles stay obstacles, and pots and the die are left alone.`;

export function register(ladders: Command): void {
  const command = ladders
    .command("tune")
    .description(
      "search for a config and a board, or for changes to your own, that put most games in a band of turns",
    );
  const ofConfig = (flags: string, help: string): Option => new Option(flags, help).conflicts("board");
  addRunOptions(addSetup(command))
    .option("--turns <from..to>", "the band of game lengths to aim for (default: 50..100)")
    .option(
      "--changes <n>",
      "with --board: the most components to add, remove or alter (default: 3)",
      asNumber,
    )
    .option("--out <file>", "write the best config; with --board, the changed board")
    .option("--out-board <file>", "write the best single board")
    .addOption(withRulesOption())
    .addOption(ofConfig("--pin <name=value>", "hold a number still; may be repeated").argParser(collect))
    .addOption(
      ofConfig("--bound <name=least..most>", "search a number between two ends; may be repeated").argParser(
        collect,
      ),
    )
    .option("--budget <games>", "games to search with (default: some seconds' worth)", asNumber)
    .option(
      "--games <g>",
      "fresh games to confirm each finalist (default: 10,000, or fewer if long)",
      asNumber,
    )
    .addOption(ofConfig("--skip-board", "search for a config alone").conflicts("outBoard"))
    .addOption(jsonOption())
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
        [
          "turnlab ladders tune --board mine.txt --turns 15..30 --changes 2 --out better.txt",
          "the two changes that do most for my own board",
        ],
      ),
    )
    .action(run);
}
