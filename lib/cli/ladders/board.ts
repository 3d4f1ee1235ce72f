import type { Command } from "commander";
import type { SetupRequest } from "../../api/ladders";
import { formatBoard, picture, readBoard, readConfig } from "../../api/ladders/boards";
import { dealBoard, wallOf } from "../../api/ladders/for-commands";
import { InputError } from "../../core/errors";
import { keepApart, writeWhole } from "../../core/files.node";
import { plural, printable } from "../../core/format";
import { wallWarning } from "../../games/ladders/view/status";
import { asNumber, examples } from "../options";
import { print, warn } from "../terminal";
import { addRuleOptions, COURSE, inputsOf, optionFor, rulesFrom, type SetupFlags } from "./setup";

interface Flags extends SetupFlags {
  game?: number;
  boards?: number;
  svg?: string;
  title?: string;
}

function sourceFrom(args: string[], { board, plugin: plugins }: Flags): SetupRequest {
  if (board !== undefined && args.length === 0) return { board: readBoard(board, { plugins }) };
  if (board === undefined && args.length === 2)
    return { size: asNumber(args[0]), config: readConfig(args[1], { plugins }) };
  throw new InputError(
    `Expected M CONFIG, such as 10 ${COURSE}, or else --board FILE; found ${plural(args.length, "argument")}.`,
  );
}

function printBoard(args: string[], flags: Flags): void {
  const { seed, spread, die, game, boards, svg, title } = flags;
  if (title !== undefined && svg === undefined) throw new InputError("--title goes with --svg FILE.");
  const { board, setup } = dealBoard({
    ...sourceFrom(args, flags),
    ...rulesFrom(flags),
    seed,
    spread,
    die,
    game,
    boards,
  });
  keepApart(svg, inputsOf(args, flags));
  if (svg !== undefined) writeWhole(svg, picture(board, { ...setup.rules, title }).svg);
  const wall = wallOf(board, setup);
  if (wall) warn(`${wallWarning(board, wall)} That is with a die of ${setup.die} faces (--die).`);
  if (flags.board === undefined) print(`# Seed: ${printable(setup.seed)}${game ? `, game ${game}` : ""}`);
  print(formatBoard(board).trimEnd());
}

export function register(ladders: Command): void {
  const command = ladders
    .command("board")
    .description("print a random board as a board file, and draw it")
    .usage("M CONFIG [options]\n       turnlab ladders board --board FILE --svg FILE [options]")
    .argument("[M CONFIG...]", "an M × M board, and a config file")
    .option("--board <file>", "a board file, in place of M CONFIG")
    .option("--game <i>", "the board of game i of a simulation with this seed (default: 0)", asNumber)
    .option("--boards <b>", "with --game: that simulation's --boards, if it had any", asNumber)
    .option("--svg <file>", "draw the board, fit to print and play on")
    .option("--title <text>", "the drawing's title")
    .addOption(optionFor("die", "the die with which to check that the board is not blocked"));
  addRuleOptions(command)
    .addHelpText(
      "after",
      examples(
        [`turnlab ladders board 10 ${COURSE} --seed friday > mine.txt`, "keep a board, to edit or study"],
        ["turnlab ladders board --board mine.txt --svg mine.svg", "draw it"],
      ),
    )
    .action(printBoard);
}
