// What a tournament keeps besides each gladiator's means: plain sums, so that chunks from any machine add up.
import { mergeMoments, type Moments, momentsOf } from "../../../stats/moments";
import { finishOf } from "../match";
import type { FinishedRun } from "./finished-run";

/** One gladiator against one other. */
interface HeadToHead {
  /** Matches in which it finished sooner than the other, or only it finished. */
  ahead: number;
  /** Its turns less the other's, where both finished. */
  extraTurns: Moments;
}

interface Score {
  faults: number;
  firstFault: { match: number; turn: number; reason: string } | null;
  soleWins: number;
  sharedWins: number;
  /** By the other gladiator's place in the list. */
  against: HeadToHead[];
}

export interface Scoreboard {
  par: Moments;
  scores: Score[];
}

/** The scoreboard of one match. */
export function scoreboardOf(runs: readonly FinishedRun[]): Scoreboard {
  const finishes = runs.map(finishOf);
  const winners = runs.filter(({ won }) => won).length;
  const scores = runs.map(({ match, turns, fault, won }, at): Score => ({
    faults: Number(fault !== null),
    firstFault: fault === null ? null : { match, turn: turns + 1, reason: fault },
    soleWins: Number(won && winners === 1),
    sharedWins: Number(won && winners > 1),
    against: finishes.map((other) => ({
      ahead: Number(finishes[at] < other),
      extraTurns: momentsOf(Number.isFinite(finishes[at] - other) ? [finishes[at] - other] : []),
    })),
  }));
  return { par: momentsOf([runs[0].par]), scores };
}

function mergeScores(a: Score, b: Score): Score {
  return {
    faults: a.faults + b.faults,
    firstFault: a.firstFault ?? b.firstFault,
    soleWins: a.soleWins + b.soleWins,
    sharedWins: a.sharedWins + b.sharedWins,
    against: a.against.map((pair, other) => ({
      ahead: pair.ahead + b.against[other].ahead,
      extraTurns: mergeMoments(pair.extraTurns, b.against[other].extraTurns),
    })),
  };
}

export function mergeScoreboards(earlier: Scoreboard, later: Scoreboard): Scoreboard {
  return {
    par: mergeMoments(earlier.par, later.par),
    scores: earlier.scores.map((score, at) => mergeScores(score, later.scores[at])),
  };
}
