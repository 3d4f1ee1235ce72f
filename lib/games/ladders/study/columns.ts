// The names of the columns in the board game's rows, which a user's measure may not take.
import { columnsOfEstimates } from "../../../study/measures";

/** The built-in measures. */
const FIGURES = [
  "inBand",
  "turns",
  "movesPerGame",
  "firstSeatWins",
  "soleRichest",
  "tiedRichest",
  "splitRichest",
  "finished",
] as const;

export type Figure = (typeof FIGURES)[number];

/** The columns of `games` and `--each`. */
export function gameColumns(players: number): string[] {
  const treasures = Array.from({ length: players }, (_, player) => `treasure${player + 1}`);
  return ["game", "board", "outcome", "turns", "moves", "winner", "winnerRichest", ...treasures];
}

export function takenColumns(players: number): string[] {
  const estimateColumns = [
    "sd",
    "p90",
    "noChange",
    "longTail",
    "games",
    "boards",
    "unfinished",
    "blocked",
    "seed",
  ];
  return [...gameColumns(players), ...columnsOfEstimates([...FIGURES, "median"]), ...estimateColumns];
}
