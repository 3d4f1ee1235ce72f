import { type Command, Option } from "commander";
import type { MeasuredRequest } from "../../api/arena";
import { type ArenaOptions, BUILT_INS, SETTING_KEYS } from "../../api/arena/for-commands";
import { wholeNumber } from "../../core/check";
import { asNumber, jsonOption, seedOption } from "../options";
import { addPluginOption, addRunOptions, type RunFlags } from "../running";
import { type MeasureFlags, measureOption } from "../study";

export interface ArenaFlags extends ArenaOptions {
  seed?: string;
}

export interface ContestFlags extends ArenaFlags {
  arena?: string;
  json?: boolean;
}

export interface TournamentFlags extends ContestFlags, RunFlags, MeasureFlags {
  matches?: number;
}

export function addArenaOptions(command: Command): Command {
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
    .addOption(arena.conflicts([...SETTING_KEYS]));
  return addArenaOptions(command).addOption(jsonOption());
}

export function addTournamentOptions(command: Command): Command {
  addContestOptions(command.option("--matches <n>", "matches to play (default: 200)", asNumber));
  return addPluginOption(addRunOptions(command)).addOption(measureOption());
}

/** The flags that say where the gladiators race. */
export function venueFlags({
  arena,
  size,
  tricks,
  lockSize,
  difficulty,
}: ContestFlags): Omit<ContestFlags, "seed" | "json"> {
  return { arena, size, tricks, lockSize, difficulty };
}

export function tournamentRequestFrom(gladiators: string[], flags: TournamentFlags): MeasuredRequest {
  return {
    gladiators,
    ...venueFlags(flags),
    seed: flags.seed,
    matches: flags.matches,
    measures: flags.measure,
  };
}

/** `--matches` is taken only so that the library refuses it. Commander would suggest `--match`, which is not a count. */
export function addMatchOption(command: Command): Command {
  return command
    .option("--match <n>", "which match of a tournament with this seed (default: 1)", asNumber)
    .addOption(new Option("--matches <n>").hideHelp());
}

export function delayOption(): Option {
  return new Option("--delay <ms>", "milliseconds between rounds on a terminal")
    .argParser((text) => wholeNumber("--delay", asNumber(text), 0, 60_000))
    .default(250);
}
