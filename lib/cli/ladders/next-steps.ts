// Commands that give a tuning's figures again, and that draw its board.
import type { BoardTuning, Tuning } from "../../api/ladders";
import { printable } from "../../core/format";
import { asFlags } from "../../core/shell";
import { commandLine } from "../suggest";
import { rulesFrom, type SetupFlags } from "./setup";

type Flags = SetupFlags & { out?: string; outBoard?: string };

const KEEP_THE_BOARD = "To keep the board, run again with this --seed and --out-board FILE.";

/** The options that a command needs to play the game that was tuned. */
function sharedOptions({ band }: Tuning | BoardTuning, flags: Flags): object {
  return {
    ...rulesFrom(flags),
    plugin: flags.plugin,
    maxTurns: flags.maxTurns,
    turns: `${band.from}..${band.to}`,
  };
}

/** `games` is `null` where the figures are exact. */
function boardSteps(
  tuning: Tuning | BoardTuning,
  flags: Flags,
  board: string,
  games: number | null,
): string[] {
  const { die, players, confirmSeed: seed } = tuning;
  const game = asFlags({ board, die, players, ...sharedOptions(tuning, flags) });
  const out = `${board.replace(/\.txt$/i, "")}.pdf`;
  return [
    `Wrote the board to ${printable(board)}. To check it, and to draw it for printing:`,
    games === null
      ? commandLine("ladders", "solve", ...game)
      : commandLine("ladders", "simulate", ...game, ...asFlags({ seed, games })),
    commandLine(
      "ladders",
      "board",
      ...asFlags({ board, die, ...rulesFrom(flags), plugin: flags.plugin, out }),
    ),
  ];
}

export function nextSteps(tuning: Tuning, flags: Flags): string {
  const { size, die, players, confirmSeed: seed, games, bestBoard } = tuning;
  const { out, outBoard, spread } = flags;
  const lines =
    out === undefined
      ? ["To keep the config, run again with this --seed and --out FILE."]
      : [
          `Wrote the config to ${printable(out)}. To check it:`,
          commandLine(
            "ladders",
            "simulate",
            ...[size, die, players, out].map(String),
            ...asFlags({ spread, ...sharedOptions(tuning, flags), seed, games }),
          ),
        ];
  if (bestBoard) {
    lines.push(
      ...(outBoard === undefined ? [KEEP_THE_BOARD] : boardSteps(tuning, flags, outBoard, bestBoard.games)),
    );
  }
  return lines.join("\n");
}

export function nextStepsForBoard(tuning: BoardTuning, flags: Flags): string {
  const file = flags.outBoard ?? flags.out;
  if (file !== undefined) return boardSteps(tuning, flags, file, tuning.games).join("\n");
  return tuning.changes.length > 0 ? KEEP_THE_BOARD : "";
}
