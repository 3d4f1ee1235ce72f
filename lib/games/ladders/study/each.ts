import type { Cell } from "../../../core/rows";
import type { Model, Running } from "../../../experiments/model";
import { summariesOf } from "../../../experiments/replicate";
import { kindsUsedBy } from "../setup";
import type { Kind } from "../squares/kind";
import { Dealer } from "./dealer";
import { turnOf } from "./engine";
import { gamesInChunk, parametersOf, type Plan, type PlanParameters, setupFrom } from "./plan";
import { winnersEquals } from "./tally";

const MOST_CELLS_IN_CHUNK = 50_000;

export function eachColumns(players: number): string[] {
  const treasures = Array.from({ length: players }, (_, player) => `treasure${player + 1}`);
  return ["game", "board", "outcome", "turns", "moves", "winner", "winnerRichest", ...treasures];
}

/** An unfinished game has no figures, since they would depend on when it was given up. */
function resultOf({ game, isBlocked }: Dealer): Cell[] {
  if (game.winner < 0)
    return [isBlocked ? "blocked" : "unfinished", ...Array<null>(4 + game.players).fill(null)];
  const equals = winnersEquals(game);
  const richest = game.players === 1 ? null : equals === 0 ? "sole" : equals > 0 ? "tied" : "no";
  const treasure = Array.from({ length: game.players }, (_, player) => game.treasureOf(player));
  return ["finished", turnOf(game), game.moves, game.winner + 1, richest, ...treasure];
}

/** A replicate is a game, and its summary is its row. */
export function eachGame(ownKinds?: readonly Kind[]): Model<PlanParameters, Cell[][]> {
  return {
    name: "ladders.each",
    async run(parameters, seed, { from, to }, context) {
      const dealer = new Dealer(setupFrom(parameters, seed, context, ownKinds));
      const rows: Cell[][] = [];
      for (let game = from; game < to; game++) {
        const board = game % parameters.boards;
        if (!dealer.play(game, board)) await dealer.finish(context);
        rows.push([game, board, ...resultOf(dealer)]);
      }
      return rows;
    },
    merge: (earlier, later) => earlier.concat(later),
    chunkSize: (parameters) =>
      Math.min(gamesInChunk(parameters), MOST_CELLS_IN_CHUNK / (7 + parameters.setup.players)),
  };
}

/** Hands over every game's row in order, a chunk at a time, and keeps none. */
export async function streamGames(
  plan: Plan,
  hear: (rows: Cell[][]) => void,
  running: Running = {},
): Promise<void> {
  const job = { parameters: parametersOf(plan), seed: plan.setup.seed, replicates: plan.games };
  for await (const { summary } of summariesOf(eachGame(kindsUsedBy(plan.setup.source)), [job], running))
    hear(summary);
}
