// From a tournament's totals to its rows.
import { type Estimate, shareOf, withInterval } from "../../../stats/intervals";
import { meanOf, type Moments } from "../../../stats/moments";
import type { Totals } from "../../../study/subject";
import {
  estimateColumns,
  type MeasureColumns,
  measuresField,
  type Tally,
  type WithMeasures,
} from "../../../study/tally";
import type { Scoreboard } from "./scores";

/** The built-in measures. */
export const FIGURES = ["finishRate", "ratio", "turns", "winRate"] as const;
export type Figure = (typeof FIGURES)[number];

/** `turns` and `ratio`, which is turns ÷ par, are means over the matches that the gladiator finished. */
export type RankingRow = {
  rank: number;
  gladiator: string;
  matches: number;
  finished: number;
  outOfMoves: number;
  faults: number;
  soleWins: number;
  sharedWins: number;
} & Estimate<Figure>;

/** `ahead` is the share of wins among the matches not tied; `extraTurns` is over those that both finished. */
export type HeadToHeadRow = {
  gladiator: string;
  opponent: string;
  wins: number;
  ties: number;
  losses: number;
  bothFinished: number;
} & Estimate<"ahead"> &
  Estimate<"extraTurns">;

/** A gladiator's first fault. */
export type FaultRow = { gladiator: string; match: number; turn: number; reason: string };

export type Tournament<Name extends string = never> = Estimate<"par"> & {
  seed: string;
  matches: number;
  /** Best first. */
  ranking: (RankingRow & MeasureColumns<Name>)[];
  /** Every pair, each way round, in the ranking's order. */
  headToHead: HeadToHeadRow[];
  faults: FaultRow[];
};

export function meanColumns<Name extends string>(name: Name, moments: Moments): Estimate<Name> {
  const { mean, ci95 } = meanOf(moments);
  return withInterval(name, mean, ci95);
}

function shareColumns<Name extends string>(name: Name, hits: number, trials: number): Estimate<Name> {
  const estimate = trials > 0 ? shareOf(hits, trials) : undefined;
  return withInterval(name, estimate?.share, estimate?.ci95);
}

/** One gladiator's part of a tally, under the measures' own names. A lone gladiator's is all of it. */
function partOf(tally: Tally, names: readonly string[], at: number): Tally {
  if (names.length === 1) return tally;
  // The first entries are those of all gladiators together, and each one's own follow in turn.
  const size = tally.length / (names.length + 1);
  return tally.slice(0, size).map(([name], place) => [name, tally[(at + 1) * size + place][1]]);
}

function headToHeadRow(
  names: readonly string[],
  { par, scores }: Scoreboard,
  at: number,
  other: number,
): HeadToHeadRow {
  const { ahead: wins, extraTurns } = scores[at].against[other];
  const losses = scores[other].against[at].ahead;
  return {
    gladiator: names[at],
    opponent: names[other],
    wins,
    ties: par.count - wins - losses,
    losses,
    bothFinished: extraTurns.count,
    ...shareColumns("ahead", wins, wins + losses),
    ...meanColumns("extraTurns", extraTurns),
  };
}

function rankingOf(
  names: readonly string[],
  { figures, measures, extras }: Totals<Scoreboard>,
): RankingRow[] {
  const matches = extras.par.count;
  const ownFigures = names.map((_, at) => partOf(figures, names, at));
  // A ratio is counted only in a match that was finished, so `size` is the number of finishes.
  const ratios = ownFigures.map((tally) => Object.fromEntries(tally).ratio.clusters);
  // More finishes come first, and then the lower turns ÷ par. With equal finishes, sums compare as means do.
  const compare = (a: number, b: number): number =>
    ratios[b].size - ratios[a].size || ratios[a].total - ratios[b].total;
  const rows = names.map((gladiator, at): RankingRow => {
    const { faults, soleWins, sharedWins } = extras.scores[at];
    const finished = ratios[at].size;
    return {
      rank: 1 + names.filter((_, other) => compare(other, at) < 0).length,
      gladiator,
      matches,
      finished,
      outOfMoves: matches - finished - faults,
      faults,
      soleWins,
      sharedWins,
      ...estimateColumns<Figure>([...ownFigures[at], ...partOf(measures, names, at)]),
    };
  });
  return rows.sort((a, b) => a.rank - b.rank || (a.gladiator < b.gladiator ? -1 : 1));
}

export function resultsOf(
  seed: string,
  names: readonly string[],
  totals: Totals<Scoreboard>,
): WithMeasures<Tournament, string> {
  const { measures, extras: scoreboard } = totals;
  const ranking = rankingOf(names, totals);
  const order = ranking.map(({ gladiator }) => names.indexOf(gladiator));
  return {
    seed,
    matches: scoreboard.par.count,
    ...meanColumns("par", scoreboard.par),
    ranking,
    headToHead: order.flatMap((at) =>
      order.filter((other) => other !== at).map((other) => headToHeadRow(names, scoreboard, at, other)),
    ),
    faults: order.flatMap((at) => {
      const { firstFault } = scoreboard.scores[at];
      return firstFault ? [{ gladiator: names[at], ...firstFault }] : [];
    }),
    ...measuresField(measures),
  };
}
