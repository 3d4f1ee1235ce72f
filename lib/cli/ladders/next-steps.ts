import type { Tuning } from "../../api/ladders";
import { printable } from "../../core/format";
import { commandLine, typed } from "../suggest";
import { rulesFrom, type SetupFlags } from "./setup";

/** Commands that give the reported figures again, and that draw the board. */
export function nextSteps(
  { size, die, players, band, confirmSeed, games, bestBoard }: Tuning,
  flags: SetupFlags & { out?: string; outBoard?: string },
): string {
  const { out, outBoard: board, spread, maxTurns, plugin } = flags;
  const rules = { ...rulesFrom(flags), plugin };
  const replay = { ...rules, maxTurns, turns: `${band.from}..${band.to}`, seed: confirmSeed };
  const command = (...words: string[]): string => commandLine("ladders", ...words);
  const lines =
    out === undefined
      ? ["To keep the config, run again with this --seed and --out FILE."]
      : [
          `Wrote the config to ${printable(out)}. To check it:`,
          command(
            "simulate",
            ...[size, die, players, out].map(String),
            ...typed({ spread, ...replay, games }),
          ),
        ];
  if (bestBoard && board === undefined)
    lines.push("To keep the board, run again with this --seed and --out-board FILE.");
  if (bestBoard && board !== undefined) {
    lines.push(
      `Wrote the board to ${printable(board)}. To check it, and to draw it for printing:`,
      command("simulate", ...typed({ board, die, players, ...replay, games: bestBoard.games })),
      command("board", ...typed({ board, die, ...rules, svg: `${board.replace(/\.txt$/i, "")}.svg` })),
    );
  }
  return lines.join("\n");
}
