import type { Axes, Varied } from "../../../experiments/grid";
import type { Running } from "../../../experiments/model";
import { type Estimate, withInterval } from "../../../stats/intervals";
import { refuseClash } from "../../../study/measures";
import { measureColumns } from "../../../study/tally";
import type { SweepPlan } from "../../../study/vary";
import type { Plan } from "./plan";
import { simulateAll } from "./simulate";
import type { Summary } from "./summary";

/** A summary as one tidy row. */
export type SummaryRow = Record<
  "inBand" | "inBandLow" | "inBandHigh" | "games" | "boards" | "unfinished" | "blocked",
  number
> &
  Estimate<"turns" | "movesPerGame" | "firstSeatWins" | "soleRichest" | "tiedRichest" | "splitRichest"> &
  Record<"sd" | "median" | "p90" | "noChange", number | null> & {
    seed: string;
    // These are always given; a program that builds a row may leave them out.
    medianLow?: number | null;
    medianHigh?: number | null;
    longTail?: boolean;
  };

/** The values that were varied, the user's measures, and then the built-in figures. */
export type SweepRow<Given extends Axes = Axes> = Varied<Given> & SummaryRow;

export function rowOf(summary: Summary): SummaryRow {
  const { inBand, turns, movesPerGame, winnerRichest, games, boards, unfinished, blocked, noChange, seed } =
    summary;
  const { sole, tied, split } = winnerRichest;
  return {
    inBand: inBand.share,
    inBandLow: inBand.ci95[0],
    inBandHigh: inBand.ci95[1],
    ...withInterval("turns", turns.mean, turns.ci95),
    sd: turns.sd,
    median: turns.median,
    p90: turns.p90,
    ...withInterval("movesPerGame", movesPerGame.mean, movesPerGame.ci95),
    noChange,
    ...withInterval("firstSeatWins", summary.winsBySeat[0], summary.winsBySeatCi95[0]),
    ...withInterval("soleRichest", sole.share, sole.ci95),
    ...withInterval("tiedRichest", tied.share, tied.ci95),
    ...withInterval("splitRichest", split.share, split.ci95),
    games,
    boards,
    unfinished,
    blocked,
    seed,
    // Last, so that a CSV's other columns keep their places.
    medianLow: turns.medianCi95?.[0] ?? null,
    medianHigh: turns.medianCi95?.[1] ?? null,
    longTail: turns.longTail,
  };
}

/** One tidy row for each combination, in grid order. */
export async function sweep(
  { combinations, plans }: SweepPlan<Plan>,
  running: Running = {},
): Promise<SweepRow[]> {
  refuseClash(plans[0].measures, Object.keys(combinations[0]));
  return (await simulateAll(plans, running)).map((summary, at) => ({
    ...combinations[at],
    ...measureColumns(summary.measures ?? {}),
    ...rowOf(summary),
  }));
}
