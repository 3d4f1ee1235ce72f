// The arena as study/ sees it. A match is the unit, since its gladiators race through the same rooms.
import { quoted } from "../../../core/format";
import type { Estimate } from "../../../stats/intervals";
import type { Played, Subject } from "../../../study/subject";
import { estimateColumns } from "../../../study/tally";
import { type Contest, playMatch } from "../play-match.node";
import type { Status } from "../rules";
import { type FinishedRun, finishedRun } from "./finished-run";
import { type Figure, meanColumns } from "./ranking";
import { mergeScoreboards, type Scoreboard, scoreboardOf } from "./scores";

/** One gladiator in one match. `run` with this `seed` and `match` plays it again. */
export type GameRow = {
  match: number;
  seed: string;
  gladiator: string;
  status: Status;
  finished: boolean;
  won: boolean;
  turns: number;
  par: number;
  ratio: number | null;
  fault: string | null;
};

/** Over all the gladiators. With several, each has its own columns too, such as `smart.ratio`. */
export type EstimateRow = { seed: string; matches: number } & Estimate<"par" | Figure> &
  Estimate<`${string}.${string}`>;

const ROOMS_A_CHUNK = 150;

function playedOf(game: FinishedRun, seed: string): Played<FinishedRun> {
  const { match, gladiator, status, finished, won, turns, par, ratio, fault } = game;
  const row: GameRow = { match, seed, gladiator, status, finished, won, turns, par, ratio, fault };
  return {
    row,
    figures: { finishRate: finished, ratio, turns: finished ? turns : null, winRate: won },
    game,
  };
}

export const subject: Subject<Contest, FinishedRun, Scoreboard> = {
  name: "arena",
  open: (contest, seed, context) => async (index) => {
    const match = await playMatch(contest, seed, index, context);
    return match.gladiators.map((run) => ({
      ...playedOf(finishedRun(match, run), seed),
      group: match.gladiators.length > 1 ? run.name : undefined,
    }));
  },
  // It ignores the number of gladiators, so that adding one does not change the last digits of the others' means.
  gamesInChunk({ venue }) {
    const { rows, columns } = ("arena" in venue ? venue.arena : venue.settings).size;
    return Math.min(5, ROOMS_A_CHUNK / (rows * columns));
  },
  describe: ({ match, gladiator, seed }) => `match ${match} of ${quoted(gladiator)} (seed ${quoted(seed)})`,
  estimateRow: ({ seed, games }, { figures, extras }) => ({
    seed,
    matches: games,
    ...meanColumns("par", extras.par),
    ...estimateColumns(figures),
  }),
  rawSums: true,
  extras: { of: scoreboardOf, merge: mergeScoreboards },
};
