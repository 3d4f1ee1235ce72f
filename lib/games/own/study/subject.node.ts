// A user's game as the subject of a study.
import { InputError } from "../../../core/errors";
import { quoted } from "../../../core/format";
import type { Row } from "../../../core/rows";
import type { Plugin, Running } from "../../../experiments/model";
import type { Value } from "../../../study/measures";
import type { Played, Subject, Totals } from "../../../study/subject";
import { estimateColumns } from "../../../study/tally";
import { Audit } from "../audit";
import { gamesIn } from "../check";
import type { Definition } from "../definition";
import { seatedChoosers } from "../exact/best.node";
import { inSlices, isSliceOver } from "../guard.node";
import { Match } from "../match";
import { placeIn, replayAdvice } from "../replay";
import { rulesOf } from "../setup";
import type { FinishedGame, StudySetup } from "./plan";

/** Entering the guard costs as much as ten short games, so they are played in batches. Four make a chunk. */
const GAMES_IN_BATCH = 250;
/** The first games are all audited, and after them one in so many; each for its first steps. */
const AUDITS = { all: 16, oneIn: 500, steps: 200 };
const STEPS_BETWEEN_CHECKS = 16;

export function definitionOf({ game }: StudySetup, plugins: readonly Plugin[]): Definition {
  if (typeof game !== "string") return game;
  const [found, other] = plugins.flatMap(gamesIn).filter(({ name }) => name === game);
  if (other) throw new InputError(`Two games are named ${quoted(game)}. Rename one.`);
  return found;
}

function playedOf({ game, steps, state, result, rules }: Match, winColumns: string[]): Played<FinishedGame> {
  const columns = result ? rules.rowOf(result) : { winner: null };
  const winner = columns.winner as number | null;
  const row: Row = { game, finished: result !== null, steps, ...columns };
  const figures: Record<string, Value> = { steps: result && steps };
  winColumns.forEach((name, seat) => (row[name] = figures[name] = result && winner === seat + 1));
  for (const name in columns) {
    const cell = columns[name];
    if (name !== "winner" && cell !== null && typeof cell !== "string") figures[name] = cell;
  }
  return { row, figures, game: result ? { steps, winner, result, state } : undefined };
}

/** Plays some steps. It is apart from the generator below, since V8 compiles a plain loop better. */
function playOn(match: Match, audit: Audit | undefined): void {
  for (let step = 0; step < STEPS_BETWEEN_CHECKS && !match.isOver; step++) {
    if (audit && match.steps < AUDITS.steps) audit.checkState(match.state);
    match.step(match.policyChoice());
  }
}

function* playGames(
  match: Match,
  audit: Audit,
  from: number,
  to: number,
): Generator<void, Played<FinishedGame>[]> {
  const winColumns = Array.from({ length: match.rules.players }, (_, seat) => `seat${seat + 1}Wins`);
  const played: Played<FinishedGame>[] = [];
  for (let game = from; game < to; game++) {
    const checks = game < AUDITS.all || game % AUDITS.oneIn === 0 ? audit : undefined;
    match.begin(game);
    checks?.checkStart(game * AUDITS.steps);
    do {
      playOn(match, checks);
      if (isSliceOver()) yield;
    } while (!match.isOver);
    checks?.checkState(match.state);
    played.push(playedOf(match, winColumns));
  }
  return played;
}

/** The games that ended. They are those whose `steps` count. */
export function finishedIn({ figures }: Totals): number {
  return new Map(figures).get("steps")?.clusters.size ?? 0;
}

export const subject: Subject<StudySetup, FinishedGame> = {
  name: "game",
  open(setup, seed, context) {
    const definition = definitionOf(setup, context.plugins);
    const rules = rulesOf(definition, setup);
    const running: Running = { signal: context.signal };
    let [first, batch]: [number, Played<FinishedGame>[]] = [0, []];
    async function playBatch(from: number): Promise<Played<FinishedGame>[]> {
      const choosers = await seatedChoosers(definition, setup, running);
      const match = new Match(rules, choosers, seed, setup.maxSteps);
      const to = Math.min(setup.games, (Math.floor(from / GAMES_IN_BATCH) + 1) * GAMES_IN_BATCH);
      const where = (): string =>
        `${placeIn(match)} ${replayAdvice(match, setup, seed, typeof setup.game === "string")}`;
      const games = playGames(match, new Audit(rules, choosers), from, to);
      [first, batch] = [from, await inSlices(rules, where, games, context.pause)];
      return [batch[0]];
    }
    return (index) => (batch[index - first] ? [batch[index - first]] : playBatch(index));
  },
  gamesInChunk: () => 4 * GAMES_IN_BATCH,
  describe: ({ game }) => `game ${game}`,
  estimateRow({ setup, games, seed }, totals) {
    const finished = finishedIn(totals);
    const row = { ...estimateColumns(totals.figures), games, finished, unfinished: games - finished, seed };
    const both = setup.varied.find((name) => name in row);
    if (both === undefined) return row;
    throw new InputError(`${quoted(both)} is both a parameter and a column of the results. Rename one.`);
  },
};
