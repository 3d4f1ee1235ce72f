// SETUP on the command line: `M N K CONFIG`, or `--board FILE [--die N] [--players K]`, with the rule options.
import { type Command, Option } from "commander";
import type { Board, Rules, SetupRequest } from "../../api/ladders";
import { checkBeforeReading } from "../../api/ladders/check-options";
import { RULE_NAMES, type SettingName, SETTINGS } from "../../api/ladders/for-commands";
import { readBoard, readConfig } from "../../api/ladders/read";
import { InputError } from "../../core/errors";
import { plural } from "../../core/format";
import { asNumber, seedOption } from "../options";
import { addPluginOption } from "../running";
import { negatedOption, settingOption } from "../setting-option";

export interface SetupFlags extends Pick<SetupRequest, Exclude<SettingName, "size">> {
  board?: string;
  finish?: number;
  seed?: string;
  plugin?: string[];
}

export const COURSE: string = "data/ladders/course.txt";

/** `help` replaces the setting's own, for a command in which it means something else. */
export function optionFor(name: SettingName, help?: string): Option {
  return settingOption(name, SETTINGS[name], help);
}

export function finishOption(): Option {
  return new Option("--finish <square>", "with --board: the last square, if the file does not say").argParser(
    asNumber,
  );
}

/** `usual` says which layout the command takes by default. */
export function layoutOption(usual: string = "zigzag with ladders or snakes, else rows"): Option {
  return new Option(
    "--layout <zigzag|rows>",
    `zigzag is the traditional board, from the bottom left (default: ${usual})`,
  );
}

export function withRulesOption(): Option {
  return new Option("--with-rules", "write the die, the players and the rules into the board file");
}

/** The seed, the placement, the rule options and plug-ins: what every command of the board game takes. */
export function addRuleOptions(command: Command): Command {
  addPluginOption(command).addOption(seedOption()).addOption(optionFor("spread"));
  for (const name of RULE_NAMES) {
    command.addOption(optionFor(name).helpGroup("Rules:"));
    if (SETTINGS[name].entry.by === "toggle") command.addOption(negatedOption(name).helpGroup("Rules:"));
  }
  return command;
}

/** The action is given the arguments as one list, for `requestFrom`. */
export function addSetup(command: Command, maxTurnsHelp?: string): Command {
  command
    .usage(
      `M N K CONFIG [options]\n       turnlab ladders ${command.name()} --board FILE [--die N] [--players K] [options]`,
    )
    .argument("[M N K CONFIG...]", "an M × M board, a die of N faces, K players, and a config file")
    .option("--board <file>", "a board file, in place of M N K CONFIG")
    .addOption(finishOption())
    .addOption(optionFor("die"))
    .addOption(optionFor("players"))
    .addOption(optionFor("maxTurns", maxTurnsHelp));
  return addRuleOptions(command);
}

export function rulesFrom(flags: SetupFlags): Partial<Rules> {
  return Object.fromEntries(RULE_NAMES.map((name) => [name, flags[name]]));
}

/** The board of `--board`, if there is one. */
export function boardFrom({ board, finish, plugin: plugins }: SetupFlags): Board | undefined {
  return board === undefined ? undefined : readBoard(board, { plugins, finish });
}

export function refuseFinish({ finish }: SetupFlags): void {
  if (finish !== undefined) throw new InputError("--finish goes with --board. Here M already gives it.");
}

/** Since `--again off` works, people also try `--bump off`. But `--bump` takes no value, so `off` is a stray argument. */
export function refuseSwitchValue(args: readonly string[], flags: SetupFlags): void {
  const word = args.find((each) => /^(on|off|yes|no|true|false)$/i.test(each));
  const name = RULE_NAMES.findLast((each) => flags[each] === true);
  if (word && name)
    throw new InputError(
      `--${name} takes no "${word}". Write --${name} to turn it on, or --no-${name} to turn it off.`,
    );
}

export function requestFrom(
  args: readonly string[],
  flags: SetupFlags,
  leastPlayers: number = 1,
): SetupRequest {
  const { board, die, players, spread, seed, maxTurns, plugin: plugins } = flags;
  const common = { ...rulesFrom(flags), spread, seed, maxTurns };
  if (args.length !== (board === undefined ? 4 : 0)) refuseSwitchValue(args, flags);
  if (board !== undefined) {
    if (args.length > 0)
      throw new InputError(
        "Give M N K CONFIG or --board FILE, not both. With --board, use --die and --players.",
      );
    checkBeforeReading(flags, leastPlayers);
    return { ...common, board: boardFrom(flags), die, players };
  }
  if (args.length !== 4) {
    const found = plural(args.length, "argument");
    throw new InputError(`Expected M N K CONFIG, such as 10 6 3 ${COURSE}, or --board FILE; found ${found}.`);
  }
  if (die !== undefined || players !== undefined) {
    throw new InputError("--die and --players go with --board. Here N and K already give them.");
  }
  refuseFinish(flags);
  const [m, n, k] = args.map(asNumber);
  const game = { size: m, die: n, players: k };
  checkBeforeReading({ ...flags, ...game }, leastPlayers);
  return { ...common, ...game, config: readConfig(args[3], { plugins }) };
}
