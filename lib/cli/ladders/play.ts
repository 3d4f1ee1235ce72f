import type { Command } from "commander";
import { findWall } from "../../api/ladders/for-commands";
import { matchOf, recordsOf } from "../../api/ladders/play";
import { warnOfStranding } from "../../api/ladders/stranding";
import { checkLayout } from "../../games/ladders/view/layout";
import { Prompt } from "../../games/ladders/view/prompt";
import { wallWarning } from "../../games/ladders/view/warnings";
import { asNumber, examples } from "../options";
import { askUntilOver } from "../keyboard";
import { jsonLines, printAll, screen, warn } from "../terminal";
import { addSetup, COURSE, layoutOption, requestFrom, type SetupFlags } from "./setup";

interface Flags extends SetupFlags {
  rolls?: number[];
  game?: number;
  boards?: number;
  layout?: string;
  json?: boolean;
}

function asRolls(text: string): number[] {
  return text
    .split(/[\s,]+/)
    .filter(Boolean)
    .map(asNumber);
}

async function run(args: string[], flags: Flags): Promise<void> {
  const { rolls, game, boards } = flags;
  const match = matchOf({ ...requestFrom(args, flags, 2), rolls, game, boards });
  const layout = checkLayout(flags.layout);
  const prompt = new Prompt(match, { ...screen(), layout });
  if (!flags.json) await printAll(prompt.opening());
  const wall = findWall(match.game.board, match.setup);
  if (wall) warn(wallWarning(match.game.board, wall, layout));
  warnOfStranding([match.setup], match.game.board);
  if (flags.json) return printAll(jsonLines(recordsOf(match)));
  await askUntilOver(prompt);
}

export function register(ladders: Command): void {
  addSetup(
    ladders.command("play").description("play in the terminal: p map, c one turn, i to the end, r report"),
  )
    .option("--rolls <list>", "use these rolls, such as 3,4,1, in place of the die", asRolls)
    .option("--game <i>", "replay game i of a simulation with this seed (default: 0)", asNumber)
    .option("--boards <b>", "with --game: that simulation's --boards, if it had any", asNumber)
    .addOption(layoutOption("rows"))
    .option("--json", "run to the end, and print one line of JSON for each move")
    .addHelpText(
      "after",
      examples(
        [`turnlab 10 6 3 ${COURSE}`, "the course's game; `ladders play` may be left out"],
        [
          `turnlab 10 6 3 ${COURSE} --seed friday --overshoot bounce`,
          "the same game again, with a house rule",
        ],
        ["turnlab ladders play --board mine.txt --players 4", "a board of your own"],
        [
          "turnlab ladders play --board mine.txt --layout zigzag",
          "told by square number, to follow on paper",
        ],
      ),
    )
    .action(run);
}
