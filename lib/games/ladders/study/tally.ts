import { addCluster, type Clusters, mergeClusters, noClusters } from "../../../stats/clusters";
import { Counter } from "../../../stats/counter";
import { type Histogram, mergeHistograms } from "../../../stats/histogram";
import { SplitPairs } from "../../../stats/median";
import type { Band } from "./band";
import type { Engine } from "./engine";

/**
 * Sums over some games, in clusters: each board, or each game if there is one board. Plain JSON, so that
 * chunks can be merged.
 */
export interface Tally {
  blocked: number;
  /** Games given up with every token stranded, and the furthest square on which one was. */
  stranded: { games: number; square: number };
  /** Of all games. */
  inBand: Clusters;
  /** This and what follows: of finished games. */
  turns: Clusters;
  moves: Clusters;
  activeMoves: number;
  sole: Clusters;
  tied: Clusters;
  split: Clusters;
  seats: Clusters[];
  histogram: Histogram;
  /** How alike the lengths of games on one board are, which the median's interval needs. */
  splitPairs: Histogram;
}

export function mergeTallies(a: Tally, b: Tally): Tally {
  return {
    blocked: a.blocked + b.blocked,
    stranded: {
      games: a.stranded.games + b.stranded.games,
      square: Math.max(a.stranded.square, b.stranded.square),
    },
    inBand: mergeClusters(a.inBand, b.inBand),
    turns: mergeClusters(a.turns, b.turns),
    moves: mergeClusters(a.moves, b.moves),
    activeMoves: a.activeMoves + b.activeMoves,
    sole: mergeClusters(a.sole, b.sole),
    tied: mergeClusters(a.tied, b.tied),
    split: mergeClusters(a.split, b.split),
    seats: a.seats.map((seat, at) => mergeClusters(seat, b.seats[at])),
    histogram: mergeHistograms(a.histogram, b.histogram),
    splitPairs: mergeHistograms(a.splitPairs, b.splitPairs),
  };
}

/** How many others have as much treasure as the winner, or -1 if one has more. */
export function tiedWithWinner(game: Engine): number {
  const winnersTreasure = game.treasureOf(game.winner);
  // The loop counts the winner too.
  let ties = -1;
  for (let player = 0; player < game.players; player++) {
    if (game.treasureOf(player) > winnersTreasure) return -1;
    if (game.treasureOf(player) === winnersTreasure) ties++;
  }
  return ties;
}

/** Counts games as they end, a cluster at a time. */
export class Scorer {
  private readonly tally: Omit<Tally, "histogram" | "splitPairs">;
  /** The sums of the cluster that is being played. */
  private readonly open = {
    games: 0,
    finished: 0,
    inBand: 0,
    turns: 0,
    moves: 0,
    sole: 0,
    tied: 0,
    split: 0,
  };
  private readonly wins: Float64Array;
  private readonly lengths: Counter = new Counter();
  private readonly pairs: SplitPairs = new SplitPairs();

  constructor(
    players: number,
    private readonly band: Band,
  ) {
    const [inBand, turns, moves, sole, tied, split, ...seats] = Array.from(
      { length: 6 + players },
      noClusters,
    );
    this.tally = {
      blocked: 0,
      stranded: { games: 0, square: 0 },
      inBand,
      turns,
      moves,
      activeMoves: 0,
      sole,
      tied,
      split,
      seats,
    };
    this.wins = new Float64Array(players);
  }

  addGame(game: Engine, isBlocked: boolean): void {
    const { open, band } = this;
    open.games++;
    if (isBlocked) this.tally.blocked++;
    if (game.winner < 0) return;
    const { turn } = game;
    open.finished++;
    open.turns += turn;
    open.moves += game.moves;
    this.tally.activeMoves += game.activeMoves;
    this.wins[game.winner]++;
    if (turn >= band[0] && turn <= band[1]) open.inBand++;
    this.lengths.add(turn);
    // A game alone in its cluster is in no pair, so the first is added only when a second comes.
    if (open.finished === 2) this.pairs.add(open.turns - turn);
    if (open.finished >= 2) this.pairs.add(turn);
    const ties = tiedWithWinner(game);
    if (ties === 0) open.sole++;
    if (ties > 0) open.tied++;
    if (ties >= 0) open.split += 1 / (ties + 1);
  }

  /** Says why the game that was just added is unfinished. */
  addStranded(square: number): void {
    const { stranded } = this.tally;
    stranded.games++;
    stranded.square = Math.max(stranded.square, square);
  }

  endCluster(): void {
    const { open, tally, wins } = this;
    addCluster(tally.inBand, open.games, open.inBand);
    addCluster(tally.turns, open.finished, open.turns);
    addCluster(tally.moves, open.finished, open.moves);
    addCluster(tally.sole, open.finished, open.sole);
    addCluster(tally.tied, open.finished, open.tied);
    addCluster(tally.split, open.finished, open.split);
    for (let seat = 0; seat < wins.length; seat++) {
      addCluster(tally.seats[seat], open.finished, wins[seat]);
      wins[seat] = 0;
    }
    if (open.finished >= 2) this.pairs.endCluster();
    open.games = open.finished = open.inBand = open.turns = open.moves = 0;
    open.sole = open.tied = open.split = 0;
  }

  result(): Tally {
    return { ...this.tally, histogram: this.lengths.takeHistogram(), splitPairs: this.pairs.result() };
  }
}
