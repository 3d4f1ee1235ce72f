import * as path from "node:path";
import type { Command } from "commander";
import type { SetupRequest } from "../../api/ladders";
import { picture, readConfig } from "../../api/ladders/boards";
import {
  boardText,
  checkBeforeReading,
  dealBoard,
  dieWords,
  jumpsLeftOut,
  pictureFormat,
  savePicture,
  wallOf,
  warnOfStranding,
} from "../../api/ladders/for-commands";
import { InputError } from "../../core/errors";
import { refuseSameFile } from "../../core/files.node";
import { plural, printable } from "../../core/format";
import { checkLayout } from "../../games/ladders/view/layout";
import { leftOutNote, wallWarning } from "../../games/ladders/view/status";
import { asNumber, examples } from "../options";
import { print, warn } from "../terminal";
import {
  addRuleOptions,
  boardFrom,
  COURSE,
  finishOption,
  inputsOf,
  layoutOption,
  optionFor,
  refuseFinish,
  refuseSwitchValue,
  rulesFrom,
  type SetupFlags,
  withRulesOption,
} from "./setup";

interface Flags extends SetupFlags {
  game?: number;
  boards?: number;
  out?: string;
  svg?: string;
  title?: string;
  layout?: string;
  withRules?: boolean;
}

const NOT_SVG = /^\.(pdf|png|jpe?g|gif|webp|bmp|tiff?|avif|heic|e?ps|svgz)$/i;

function sourceFrom(args: string[], flags: Flags): SetupRequest {
  checkBeforeReading({ ...flags }, 1);
  if (flags.board !== undefined && args.length === 0) return { board: boardFrom(flags) };
  if (flags.board === undefined && args.length === 2) {
    refuseFinish(flags);
    return { size: asNumber(args[0]), config: readConfig(args[1], { plugins: flags.plugin }) };
  }
  refuseSwitchValue(args, flags);
  throw new InputError(
    `Expected M CONFIG, such as 10 ${COURSE}, or else --board FILE; found ${plural(args.length, "argument")}.`,
  );
}

function checkOutputs(args: string[], flags: Flags): void {
  const { out, svg } = flags;
  const idle = (["title", "layout"] as const).find((name) => flags[name] !== undefined);
  if (idle && (out ?? svg) === undefined)
    throw new InputError(`--${idle} goes with --out FILE or --svg FILE.`);
  if (svg !== undefined && NOT_SVG.test(path.extname(svg))) {
    throw new InputError(
      `--svg writes SVG, so it cannot write ${printable(svg)}. Use --out for a .png or a .pdf.`,
    );
  }
  if (out !== undefined) pictureFormat(out);
  refuseSameFile(svg, inputsOf(args, flags));
  refuseSameFile(out, [...inputsOf(args, flags), svg]);
}

async function printBoard(args: string[], flags: Flags): Promise<void> {
  const { seed, spread, die, players, game, boards, out, svg, title } = flags;
  checkOutputs(args, flags);
  const layout = checkLayout(flags.layout);
  const { board, setup } = dealBoard({
    ...sourceFrom(args, flags),
    ...rulesFrom(flags),
    seed,
    spread,
    die,
    players,
    game,
    boards,
  });
  const drawing = { ...setup.rules, die: setup.die, players: setup.players, title, layout };
  if (svg !== undefined) await savePicture(svg, picture(board, drawing), "svg");
  if (out !== undefined) await savePicture(out, picture(board, drawing));
  const wall = wallOf(board, setup);
  if (wall) warn(`${wallWarning(board, wall)} That is with ${dieWords(setup.die)} (--die).`);
  warnOfStranding([setup], board);
  const leftOut = jumpsLeftOut(setup.source, board);
  if (leftOut > 0) warn(leftOutNote(leftOut));
  if (flags.board === undefined) print(`# Seed: ${printable(setup.seed)}${game ? `, game ${game}` : ""}`);
  print(boardText(board, setup, flags.withRules).trimEnd());
}

export function register(ladders: Command): void {
  const command = ladders
    .command("board")
    .description("print a random board as a board file, and draw it")
    .usage("M CONFIG [options]\n       turnlab ladders board --board FILE --out FILE [options]")
    .argument("[M CONFIG...]", "an M × M board, and a config file")
    .option("--board <file>", "a board file, in place of M CONFIG")
    .addOption(finishOption())
    .option("--game <i>", "the board of game i of a simulation with this seed (default: 0)", asNumber)
    .option("--boards <b>", "with --game: that simulation's --boards, if it had any", asNumber)
    .option("--out <file>", "draw the board to print and play on, as .svg, .png or .pdf")
    .option("--svg <file>", "draw it as SVG")
    .addOption(layoutOption())
    .option("--title <text>", "the drawing's title")
    .addOption(optionFor("die", "the die to print in the rules, and to check the board with"))
    .addOption(optionFor("players", "the players, for --with-rules and --from"))
    .addOption(withRulesOption());
  addRuleOptions(command)
    .addHelpText(
      "after",
      examples(
        [`turnlab ladders board 10 ${COURSE} --seed friday > mine.txt`, "keep a board, to edit or study"],
        ["turnlab ladders board --board mine.txt --out mine.pdf", "draw it, to print"],
        ["turnlab ladders board --board pairs.csv --finish 100", "turn a list of jumps into a board file"],
      ),
    )
    .action(printBoard);
}
