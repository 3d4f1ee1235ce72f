// A row for each move of each game.
import type { Model, Running } from "../../../experiments/model";
import { summariesOf } from "../../../experiments/replicate";
import { refuseManyRows } from "../../../study/games";
import { Match } from "../match";
import { kindsUsedBy } from "../source";
import type { Kind } from "../squares/kind";
import { Boards } from "./boards";
import { type MoveRow, moveRow } from "./move-row";
import { gamesInChunk, parametersOf, type Plan, type PlanParameters, setupFrom } from "./plan";

/** A move that is written down takes about this many times as long as one that is only played. */
const COST_OF_A_ROW = 30;
const ROWS_BETWEEN_PAUSES = 1_000;

/** A replicate is a game. */
export function historyModel(ownKinds?: readonly Kind[]): Model<PlanParameters, MoveRow[]> {
  return {
    name: "ladders.history",
    async run(parameters, seed, { from, to }, context) {
      const setup = setupFrom(parameters, seed, context, ownKinds);
      const boards = new Boards(setup);
      const rows: MoveRow[] = [];
      for (let game = from; game < to; game++) {
        const board = boards.at(game % parameters.boards);
        for (const event of new Match(setup, { game }, board).playUnwatched()) {
          if (rows.push(moveRow(game, event, board)) % ROWS_BETWEEN_PAUSES !== 0) continue;
          refuseManyRows("history", rows.length);
          if (context.due()) await context.pause();
        }
      }
      return rows;
    },
    merge: (earlier, later) => earlier.concat(later),
    chunkSize: (parameters) => gamesInChunk(parameters) / COST_OF_A_ROW,
  };
}

export async function history(plan: Plan, running: Running = {}): Promise<MoveRow[]> {
  refuseManyRows("history", plan.games);
  const job = { parameters: parametersOf(plan), seed: plan.setup.seed, replicates: plan.games };
  const rows: MoveRow[] = [];
  for await (const { summary } of summariesOf(historyModel(kindsUsedBy(plan.setup.source)), [job], running)) {
    for (const row of summary) rows.push(row);
    refuseManyRows("history", rows.length);
  }
  return rows;
}
