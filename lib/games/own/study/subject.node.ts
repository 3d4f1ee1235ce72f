// A user's game as the subject of a study.
import { InputError } from "../../../core/errors";
import { quoted } from "../../../core/format";
import type { Row } from "../../../core/rows";
import type { Plugin, Running } from "../../../experiments/model";
import { type Value, columnsOfEstimates } from "../../../study/measures";
import type { Played, Subject, Totals } from "../../../study/subject";
import { estimateColumns } from "../../../study/tally";
import { Audit } from "../audit";
import { gamesIn } from "../check";
import { resultRow } from "../columns";
import type { Definition } from "../definition";
import { seatedChoosers } from "../exact/best.node";
import { inSlices, isSliceOver } from "../guard.node";
import { Match } from "../match";
import { placeIn, replayAdvice } from "../replay";
import { rulesOf } from "../setup";
import type { FinishedGame, StudySetup } from "./plan";

/** Entering the guard costs as much as ten short games, so they are played in batches, of which two make a chunk. */
const GAMES_IN_BATCH = 1_000;
/** The first games are all audited, and after them one in so many; each for its first steps. */
const AUDITS = { all: 16, oneIn: 5_000, steps: 200 };
/** Reading the clock costs as much as a quick step, so it is read less often while steps are quick. */
const MOST_STEPS_BETWEEN_CHECKS = 32;

export function definitionOf({ game }: StudySetup, plugins: readonly Plugin[]): Definition {
  if (typeof game !== "string") return game;
  const [found, other] = plugins.flatMap(gamesIn).filter(({ name }) => name === game);
  if (other) throw new InputError(`Two games are named ${quoted(game)}. Rename one.`);
  return found;
}

/** All that is kept of a game while the rest of its batch is played. */
type Ended = Pick<Match, "game" | "steps" | "state" | "result">;

function playedOf({ game, steps, state, result }: Ended, winColumns: string[]): Played<FinishedGame> {
  const columns = resultRow(result ?? {});
  const { winner } = columns;
  const row: Row = { game, finished: result !== null, steps, winner };
  const figures: Record<string, Value> = { steps: result && steps };
  for (let seat = 0; seat < winColumns.length; seat++)
    row[winColumns[seat]] = figures[winColumns[seat]] = result && winner === seat + 1;
  for (const name in columns) {
    if (name === "winner") continue;
    const cell = columns[name];
    row[name] = cell;
    if (cell !== null && typeof cell !== "string") figures[name] = cell;
  }
  return { row, figures, game: result ? { steps, winner, result, state } : undefined };
}

/** Plays games `from` up to `to`, and yields whenever it is time to pause. */
function* playGames(match: Match, audit: Audit, from: number, to: number): Generator<void, Ended[]> {
  const ended: Ended[] = [];
  let stride = 1;
  for (let game = from; game < to; game++) {
    const isAudited = game < AUDITS.all || game % AUDITS.oneIn === 0;
    match.begin(game);
    if (isAudited) {
      audit.checkStart(game * AUDITS.steps);
      audit.checkState(match.state);
    }
    do {
      const isChecked = isAudited && match.steps < AUDITS.steps;
      match.play(isChecked ? 1 : stride);
      if (isChecked) audit.checkState(match.state);
      if (isSliceOver()) {
        stride = 1;
        yield;
      } else if (stride < MOST_STEPS_BETWEEN_CHECKS) stride *= 2;
    } while (!match.isOver);
    ended.push({ game, steps: match.steps, state: match.state, result: match.result });
  }
  return ended;
}

/** How many games ended. Only those count in `steps`. */
export function finishedIn({ figures }: Totals): number {
  return new Map(figures).get("steps")?.clusters.size ?? 0;
}

/** Refuses a result's field such as `scoreHigh`, which would replace the upper end of the interval of `score`. */
function refuseColumnClash({ figures }: Totals): void {
  const columns = columnsOfEstimates(figures.map(([name]) => name));
  const twice = columns.find((column, at) => columns.indexOf(column) < at);
  if (twice !== undefined)
    throw new InputError(
      `result has the field ${quoted(twice)}, which is the column of an interval's end: rename it.`,
    );
}

export const subject: Subject<StudySetup, FinishedGame> = {
  name: "game",
  open(setup, seed, context) {
    const definition = definitionOf(setup, context.plugins);
    const rules = rulesOf(definition, setup);
    const running: Running = { signal: context.signal };
    // The latest batch, and the number of its first game.
    let [first, batch]: [number, Ended[]] = [0, []];
    const winColumns = setup.seats.map((_, seat) => `seat${seat + 1}Wins`);
    async function playBatch(from: number): Promise<Played<FinishedGame>[]> {
      const choosers = await seatedChoosers(definition, setup, running);
      const match = new Match(rules, choosers, seed, setup.maxSteps);
      const to = Math.min(setup.games, (Math.floor(from / GAMES_IN_BATCH) + 1) * GAMES_IN_BATCH);
      const where = (): string =>
        `${placeIn(match)} ${replayAdvice(match, setup, seed, typeof setup.game === "string")}`;
      const games = playGames(match, new Audit(rules, choosers), from, to);
      [first, batch] = [from, await inSlices(rules, where, games, context.pause)];
      return [playedOf(batch[0], winColumns)];
    }
    return (index) =>
      batch[index - first] ? [playedOf(batch[index - first], winColumns)] : playBatch(index);
  },
  gamesInChunk: () => 2 * GAMES_IN_BATCH,
  describe: ({ game }) => `game ${game}`,
  estimateRow({ setup, games, seed }, totals) {
    refuseColumnClash(totals);
    const finished = finishedIn(totals);
    const row = { ...estimateColumns(totals.figures), games, finished, unfinished: games - finished, seed };
    const both = setup.varied.find((name) => name in row);
    if (both === undefined) return row;
    throw new InputError(`${quoted(both)} is both a parameter and a column of the results. Rename one.`);
  },
};
