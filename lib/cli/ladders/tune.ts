import { type Command, Option } from "commander";
import type { BoardTuneRequest, SetupRequest } from "../../api/ladders";
import { tune } from "../../api/ladders/tune";
import { InputError } from "../../core/errors";
import { refuseSameFile, PendingFile } from "../../core/files.node";
import { quoted } from "../../core/format";
import { boardTuningText } from "../../games/ladders/view/board-tuning-text";
import { tuningText } from "../../games/ladders/view/tuning-text";
import { asNumber, collect, examples, jsonOption } from "../options";
import { addRunOptions, type RunFlags, runOptionsOf } from "../running";
import { print, printJson, screen } from "../terminal";
import { nextSteps, nextStepsForBoard } from "./next-steps";
import { addSetup, COURSE, inputsOf, requestFrom, type SetupFlags, withRulesOption } from "./setup";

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

/** A result, ready to print and to write. */
interface Found {
  readonly json: object;
  readonly text: string;
  /** For `--out` and `--out-board`. */
  readonly files: readonly [string, string];
  readonly nextSteps: string;
}

async function tuneConfig(setup: SetupRequest, flags: Flags): Promise<Found> {
  const { turns, budget, games, skipBoard, withRules } = flags;
  if (flags.changes !== undefined) throw new InputError("--changes goes with --board FILE.");
  const pins = named("--pin", "Hold.frequency=10", flags.pin).map(([name, value]) => [name, asNumber(value)]);
  const bound = Object.fromEntries(named("--bound", "HoldQ.factor=1..4", flags.bound));
  const request = {
    ...setup,
    turns,
    budget,
    games,
    withRules,
    bestBoard: !skipBoard,
    pin: Object.fromEntries(pins),
    bound,
  };
  const tuning = await tune(request, runOptionsOf(flags));
  return {
    json: tuning,
    text: tuningText(tuning, screen()),
    files: [tuning.config, tuning.bestBoard?.board ?? ""],
    nextSteps: nextSteps(tuning, flags),
  };
}

async function tuneOwnBoard(setup: BoardTuneRequest, flags: Flags): Promise<Found> {
  const { turns, budget, games, changes, withRules } = flags;
  const tuning = await tune({ ...setup, turns, budget, games, changes, withRules }, runOptionsOf(flags));
  return {
    json: tuning,
    text: boardTuningText(tuning, screen()),
    files: [tuning.board, tuning.board],
    nextSteps: nextStepsForBoard(tuning, flags),
  };
}

async function run(args: string[], flags: Flags): Promise<void> {
  const { board, ...setup } = requestFrom(args, flags);
  const { out, outBoard, json } = flags;
  refuseSameFile(out, inputsOf(args, flags));
  refuseSameFile(outBoard, [...inputsOf(args, flags), out]);
  const files: (PendingFile | undefined)[] = [];
  try {
    for (const file of [out, outBoard]) files.push(file === undefined ? file : new PendingFile(file));
    const found = await (board ? tuneOwnBoard({ ...setup, board }, flags) : tuneConfig(setup, flags));
    // The result comes first, so that a full disk does not cost the search.
    if (json) printJson(found.json);
    else print(found.text);
    files.forEach((file, at) => file?.write(found.files[at]));
    for (const file of files) file?.commit();
    if (!json && found.nextSteps) print(`\n${found.nextSteps}`);
  } finally {
    for (const file of files) file?.discard();
  }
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
