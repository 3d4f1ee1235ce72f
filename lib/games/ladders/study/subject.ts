// The board game as study/ sees it, for `games` and `difference`. Its estimates come from simulate.ts, whose own
// tally is several times faster.
import type { Cell, Row } from "../../../core/rows";
import type { Value } from "../../../study/measures";
import type { Plan as StudyPlan, Playable, Played } from "../../../study/subject";
import type { Kind } from "../squares/kind";
import type { Band } from "./band";
import { type Figure, gameColumns } from "./columns";
import { GameRunner } from "./runner";
import { type Engine, treasuresOf } from "./engine";
import { type FinishedGame, finishedGame } from "./finished";
import { gamesInChunk, parametersOf, type Plan, type PlanParameters, setupFrom } from "./plan";
import { tiedWithWinner } from "./tally";

/** One game. All but the first three columns are `null` if it is unfinished. */
export type GameRow = {
  /** With the seed, it replays the game: `play({ ...setup, game })`. */
  game: number;
  board: number;
  outcome: "finished" | "unfinished" | "blocked";
  turns: number | null;
  moves: number | null;
  /** Counted from 1. */
  winner: number | null;
  winnerRichest: "sole" | "tied" | "no" | null;
} & Record<`treasure${number}`, number | null>;

/**
 * A row's cells from `outcome` on. An unfinished game has no figures, since they would depend on when it was
 * given up.
 */
function cellsOf({ game, isBlocked }: GameRunner): Cell[] {
  if (game.winner < 0) return [isBlocked ? "blocked" : "unfinished"];
  const ties = tiedWithWinner(game);
  const richest = game.players === 1 ? null : ties === 0 ? "sole" : ties > 0 ? "tied" : "no";
  return ["finished", game.turn, game.moves, game.winner + 1, richest, ...treasuresOf(game)];
}

function figuresOf(game: Engine, [from, to]: Band): Record<Figure, Value> {
  const finished = game.winner >= 0;
  const turns = finished ? game.turn : null;
  const ties = finished && game.players > 1 ? tiedWithWinner(game) : null;
  return {
    inBand: turns !== null && turns >= from && turns <= to,
    turns,
    movesPerGame: finished ? game.moves : null,
    firstSeatWins: finished ? game.winner === 0 : null,
    soleRichest: ties === null ? null : ties === 0,
    tiedRichest: ties === null ? null : ties > 0,
    splitRichest: ties === null ? null : ties < 0 ? 0 : 1 / (ties + 1),
    finished,
  };
}

export function subjectWith(ownKinds?: readonly Kind[]): Playable<PlanParameters, FinishedGame> {
  return {
    name: "ladders",
    open(parameters, seed, context) {
      const runner = new GameRunner(setupFrom(parameters, seed, context, ownKinds));
      const columns = gameColumns(runner.game.players);
      return async (index): Promise<Played<FinishedGame>[]> => {
        const board = index % parameters.boards;
        if (!runner.play(index, board)) await runner.finish(context);
        const cells = [index, board, ...cellsOf(runner)];
        const row: Row = {};
        columns.forEach((column, at) => (row[column] = cells[at] ?? null));
        return [
          { row, figures: figuresOf(runner.game, parameters.band), game: finishedGame(runner, index, board) },
        ];
      };
    },
    gamesInChunk,
    describe: (row) => `game ${row.game}`,
  };
}

/** The unit is a board with all its games; or, when there is only one board, a game. */
export function studyPlanOf(plan: Plan): StudyPlan<PlanParameters, FinishedGame> {
  const { games, boards, measures } = plan;
  return {
    setup: parametersOf(plan),
    seed: plan.setup.seed,
    games,
    units: boards > 1 ? boards : games,
    measures,
  };
}
