import * as path from "node:path";
import type { Command } from "commander";
import type { SetupRequest } from "../../api/ladders";
import { dealBoard, type DealtBoard, picture, type PictureRequest } from "../../api/ladders/boards";
import { checkBeforeReading } from "../../api/ladders/check-options";
import { boardText, dieWords, findWall, jumpsLeftOut } from "../../api/ladders/for-commands";
import { rendererFor } from "../../api/ladders/picture-file";
import { readConfig } from "../../api/ladders/read";
import { warnOfStranding } from "../../api/ladders/stranding";
import { InputError } from "../../core/errors";
import { plural, printable } from "../../core/format";
import { checkLayout } from "../../games/ladders/view/layout";
import { leftOutNote, wallWarning } from "../../games/ladders/view/warnings";
import { asNumber, examples } from "../options";
import { print, warn } from "../terminal";
import { inputsOf, withOutputs } from "./outputs";
import {
  addRuleOptions,
  boardFrom,
  COURSE,
  finishOption,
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

/** The endings of other picture formats. `--svg` takes any other name, such as /dev/stdout. */
const NOT_SVG = /^\.(pdf|png|jpe?g|gif|webp|bmp|tiff?|avif|heic|e?ps|svgz)$/i;

function sourceFrom(args: string[], flags: Flags): SetupRequest {
  checkBeforeReading(flags, 1);
  if (flags.board !== undefined && args.length === 0) return { board: boardFrom(flags) };
  if (flags.board === undefined && args.length === 2) {
    refuseFinish(flags);
    const size = asNumber(args[0]);
    checkBeforeReading({ size }, 1);
    return { size, config: readConfig(args[1], { plugins: flags.plugin }) };
  }
  refuseSwitchValue(args, flags);
  throw new InputError(
    `Expected M CONFIG, such as 10 ${COURSE}, or else --board FILE; found ${plural(args.length, "argument")}.`,
  );
}

function checkDrawingFlags(flags: Flags): void {
  const { out, svg } = flags;
  const drawingFlag = (["title", "layout"] as const).find((name) => flags[name] !== undefined);
  if (drawingFlag && (out ?? svg) === undefined)
    throw new InputError(`--${drawingFlag} goes with --out FILE or --svg FILE.`);
  if (svg !== undefined && NOT_SVG.test(path.extname(svg))) {
    throw new InputError(
      `--svg writes SVG, so it cannot write ${printable(svg)}. Use --out for a .png or a .pdf.`,
    );
  }
}

function printWarnings({ board, setup }: DealtBoard): void {
  const wall = findWall(board, setup);
  if (wall) warn(`${wallWarning(board, wall)} That is with ${dieWords(setup.die)} (--die).`);
  warnOfStranding([setup], board);
  const leftOut = jumpsLeftOut(setup.source, board);
  if (leftOut > 0) warn(leftOutNote(leftOut));
}

function drawingOptions(
  { rules, die, players }: DealtBoard["setup"],
  { title, layout }: Flags,
): PictureRequest {
  return { ...rules, die, players, title, layout: checkLayout(layout) };
}

async function run(args: string[], flags: Flags): Promise<void> {
  const { seed, spread, die, players, game, boards, out, svg } = flags;
  checkDrawingFlags(flags);
  const render = out === undefined ? undefined : rendererFor(out);
  const settings = { ...rulesFrom(flags), seed, spread, die, players, game, boards };
  const { board, setup } = await withOutputs({ svg, out }, inputsOf(args, flags), async (files) => {
    const dealt = dealBoard({ ...sourceFrom(args, flags), ...settings });
    if (files.svg || files.out) {
      const drawing = picture(dealt.board, drawingOptions(dealt.setup, flags));
      files.svg?.write(drawing.svg);
      if (render) files.out?.write(await render(drawing));
    }
    return dealt;
  });
  printWarnings({ board, setup });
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
    .action(run);
}
