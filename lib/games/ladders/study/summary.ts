import { clusteredInterval, clusteredShare, type Clusters } from "../../../stats/clusters";
import { type Histogram, histogramMoments, quantile } from "../../../stats/histogram";
import { type Interval, type Share } from "../../../stats/intervals";
import { medianInterval } from "../../../stats/median";
import { meanOf } from "../../../stats/moments";
import { hasLongTail } from "./long-tail";
import type { Plan } from "./plan";
import type { Tally } from "./tally";

/** A share of finished games, which cannot be had when there are none. */
export interface MaybeShare {
  share: number | null;
  ci95: Interval | null;
}

/** How many turns games take. The last two fields are always given; a program that builds one may leave them out. */
type Turns = Record<"mean" | "sd" | "min" | "median" | "p90" | "p99" | "max", number | null> & {
  /** Of the mean. */
  ci95: Interval | null;
  /** It assumes nothing about the distribution, and needs six boards, or six games on one board. */
  medianCi95?: Interval | null;
  /** A few very long games sway the mean, so `ci95` may be too narrow. */
  longTail?: boolean;
};

/** What a simulation found. With one board the intervals are that board's; with more, the board is the unit. */
export interface Summary {
  seed: string;
  games: number;
  boards: number;
  maxTurns: number;
  finished: number;
  unfinished: number;
  /** Unfinished games whose board is blocked. */
  blocked: number;
  /** If dice or house rules stranded every token of some unfinished games: how many, and the furthest square. */
  stranded?: { games: number; square: number };
  /** Of all games. */
  inBand: { from: number; to: number } & Share;
  /** The total. This and what follows are of finished games. */
  moves: number | null;
  movesPerGame: { mean: number | null; ci95: Interval | null };
  /** The share of moves in which the token neither left a hold nor landed. */
  noChange: number | null;
  turns: Turns;
  winsBySeat: (number | null)[];
  winsBySeatCi95: (Interval | null)[];
  /** `sole`: more than every other. `tied`: level with the richest other. `split`: each tie shared out. */
  winnerRichest: { sole: MaybeShare; tied: MaybeShare; split: MaybeShare };
  /** How many games took each number of turns. */
  histogram: Histogram;
}

const NO_SHARE: MaybeShare = { share: null, ci95: null };

export function summarise({ setup, games, boards, band }: Plan, tally: Tally): Summary {
  const { histogram } = tally;
  const finished = tally.turns.size;
  const moves = finished > 0 ? tally.moves.total : null;
  const share = (hits: Clusters): MaybeShare => clusteredShare(hits) ?? { ...NO_SHARE };
  const richest = (hits: Clusters): MaybeShare => (setup.players > 1 ? share(hits) : { ...NO_SHARE });
  const { mean, sd } = meanOf(histogramMoments(histogram));
  const seats = tally.seats.map(share);
  return {
    seed: setup.seed,
    games,
    boards,
    maxTurns: setup.maxTurns,
    finished,
    unfinished: games - finished,
    blocked: tally.blocked,
    ...(tally.stranded.games > 0 && { stranded: tally.stranded }),
    inBand: { from: band[0], to: band[1], ...(share(tally.inBand) as Share) },
    moves,
    movesPerGame: { mean: moves && moves / finished, ci95: clusteredInterval(tally.moves) },
    noChange: moves && 1 - tally.activeMoves / moves,
    turns: {
      mean,
      ci95: clusteredInterval(tally.turns),
      sd,
      min: quantile(histogram, 0),
      median: quantile(histogram, 0.5),
      p90: quantile(histogram, 0.9),
      p99: quantile(histogram, 0.99),
      max: quantile(histogram, 1),
      medianCi95: medianInterval(histogram, tally.splitPairs, tally.turns),
      longTail: hasLongTail(histogram, games, games - finished),
    },
    winsBySeat: seats.map((seat) => seat.share),
    winsBySeatCi95: seats.map((seat) => seat.ci95),
    winnerRichest: { sole: richest(tally.sole), tied: richest(tally.tied), split: richest(tally.split) },
    histogram,
  };
}
