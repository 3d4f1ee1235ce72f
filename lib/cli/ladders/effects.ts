import type { Command } from "commander";
import { makeBoard } from "../../api/ladders/boards";
import { effects, effectsPicture } from "../../api/ladders/effects";
import { rendererFor } from "../../api/ladders/picture-file";
import { InputError } from "../../core/errors";
import { effectsText } from "../../games/ladders/view/effects-text";
import { checkLayout } from "../../games/ladders/view/layout";
import { checkDrawable } from "../../games/ladders/view/picture";
import { asNumber, examples, jsonOption } from "../options";
import { addRunOptions, type RunFlags, runOptionsOf } from "../running";
import { print, printJson, screen } from "../terminal";
import { inputsOf, withOutputs } from "./outputs";
import { addSetup, COURSE, layoutOption, requestFrom, type SetupFlags } from "./setup";

interface Flags extends SetupFlags, RunFlags {
  games?: number;
  estimate?: boolean;
  out?: string;
  title?: string;
  layout?: string;
  json?: boolean;
}

async function run(args: string[], flags: Flags): Promise<void> {
  const { games, estimate, out, title } = flags;
  const layout = checkLayout(flags.layout);
  if (out === undefined && (title ?? layout) !== undefined)
    throw new InputError("--title and --layout go with --out FILE.");
  const render = out === undefined ? undefined : rendererFor(out);
  await withOutputs({ out }, inputsOf(args, flags), async (files) => {
    const request = requestFrom(args, flags);
    const board = render && checkDrawable(makeBoard(request));
    const found = await effects({ ...request, games, estimate }, runOptionsOf(flags));
    if (flags.json) printJson(found);
    else print(effectsText(found, flags.board === undefined, screen()));
    if (board) files.out?.write(await render(effectsPicture(board, found, { title, layout })));
  });
}

export function register(ladders: Command): void {
  const command = ladders
    .command("effects")
    .description("what each jump, hold and Skip does to the game's length");
  addRunOptions(addSetup(command))
    .option(
      "--games <g>",
      "games with and without each, if the board is not solved (default: 10,000)",
      asNumber,
    )
    .option("--estimate", "play games even if the board can be solved")
    .option("--out <file>", "draw them on the board, as .svg, .png or .pdf")
    .addOption(layoutOption())
    .option("--title <text>", "the drawing's title")
    .addOption(jsonOption())
    .addHelpText(
      "after",
      examples(
        ["turnlab ladders effects --board data/ladders/classic.txt --players 1", "which jumps matter most?"],
        ["turnlab ladders effects --board mine.txt --out effects.png", "see them on my board"],
        [`turnlab ladders effects 10 6 3 ${COURSE} --seed a`, "the board that `play --seed a` deals"],
      ),
    )
    .action(run);
}
