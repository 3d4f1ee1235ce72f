import { type Command, Option } from "commander";
import type { MeasuredRequest } from "../../api/arena";
import { BUILT_INS, type PlanOptions } from "../../api/arena/for-commands";
import { wholeNumber } from "../../core/check";
import { asNumber, jsonOption, seedOption } from "../options";
import { addPluginOption, addRunOptions, type RunFlags } from "../running";
import { type MeasureFlags, measureOption } from "../study";

export interface PlanFlags extends PlanOptions {
  seed?: string;
}

export interface ContestFlags extends PlanFlags {
  arena?: string;
  json?: boolean;
}

export interface TournamentFlags extends ContestFlags, RunFlags, MeasureFlags {
  matches?: number;
}

export function addPlanOptions(command: Command): Command {
  return command
    .option("--size <NxM>", "rows by columns, each up to 50 (default: 7x7)")
    .option("--tricks <share>", "how common crystalline rooms are, 0 to 1 (default: 0.15)", asNumber)
    .option("--lock-size <n>", "numbers in each lock, up to 100 (default: 8)", asNumber)
    .option(
      "--difficulty <n>",
      "1: numbers to 100; 2: to a million; 3: also zero, negatives and repeats (default: 1)",
      asNumber,
    )
    .addOption(seedOption());
}

export function addContestOptions(command: Command): Command {
  const arena = new Option("--arena <file>", "race in this arena, not a generated one");
  command
    .argument("<gladiator...>", `a .ts or .js file, or a built-in: ${BUILT_INS.join(", ")}`)
    .addOption(arena.conflicts(["size", "tricks", "lockSize", "difficulty"]));
  return addPlanOptions(command).addOption(jsonOption());
}

export function addTournamentOptions(command: Command): Command {
  addContestOptions(command.option("--matches <n>", "matches to play (default: 200)", asNumber));
  return addPluginOption(addRunOptions(command)).addOption(measureOption());
}

export function tournamentRequestFrom(gladiators: string[], flags: TournamentFlags): MeasuredRequest {
  const { arena, size, tricks, lockSize, difficulty, seed, matches, measure } = flags;
  return { gladiators, arena, size, tricks, lockSize, difficulty, seed, matches, measures: measure };
}

export function matchOption(): Option {
  return new Option("--match <n>", "which match of a tournament with this seed (default: 1)").argParser(
    asNumber,
  );
}

export function delayOption(): Option {
  return new Option("--delay <ms>", "milliseconds between rounds on a terminal")
    .argParser((text) => wholeNumber("--delay", asNumber(text), 0, 60_000))
    .default(250);
}
