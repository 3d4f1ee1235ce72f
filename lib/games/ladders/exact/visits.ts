import { InputError } from "../../../core/errors";
import type { Running } from "../../../experiments/model";
import { explore } from "../../../markov/chain";
import { CHAIN_LIMITS, Effort, LEAST_SURE_CHANCE } from "../../../markov/effort";
import { Elimination } from "../../../markov/eliminate";
import { firstSquare } from "../game";
import { boardFor, type Setup } from "../setup";
import { tooBig } from "./limits";
import { LoneToken } from "./lone";
import { checkKinds } from "./solvable";

/** What a lone token does on one square, on average, in a game that ends; `null` if no game does. */
export type VisitRow = {
  square: number;
  row: number;
  column: number;
  /** How often it lands there. The foot of a ladder counts, and so does the top. */
  landings: number | null;
  /**
   * The moves that it begins there. Over all squares they add up to its mean moves, which without `again` are
   * its turns.
   */
  moves: number | null;
};

/** Means over all games, in which a game that never ends counts as 0. */
interface Totals {
  /** By square. */
  readonly landings: Float64Array;
  readonly moves: Float64Array;
  /** The chance that a game ends. */
  readonly finishes: number;
}

/** Replays each state's move, and weights it by how often it is made and by the chance that the game then ends. */
async function totalsOf(lone: LoneToken, first: number, effort: Effort): Promise<Totals> {
  const space = lone.from(first);
  const chain = await explore(space, effort);
  const elimination = await Elimination.of(chain, effort);
  if (!elimination) throw tooBig("entries in its equations", CHAIN_LIMITS.entries);
  const { board, states, outcomes } = lone;
  const [timesIn, finishing] = [elimination.visits(), elimination.finishing()];
  const finishingByKey = new Map(Array.from(chain.keys, (key, state) => [key, finishing[state]]));
  const [landings, moves] = [new Float64Array(board.finish + 1), new Float64Array(board.finish + 1)];
  const landed: number[] = [];
  outcomes.game.onLanding = (square) => landed.push(square);
  // These moves have already been counted against the limit once.
  outcomes.work = 0;
  for (const [state, key] of chain.keys.entries()) {
    moves[states.squareOf(states.keyIn(key))] += timesIn[state] * finishing[state];
    lone.step(key, (next, chance) => {
      const finishes = next < 0 ? 1 : (finishingByKey.get(next) ?? 0);
      for (const square of landed.splice(0)) landings[square] += timesIn[state] * chance * finishes;
    });
    if (effort.due()) await effort.pause();
  }
  return { landings, moves, finishes: finishingByKey.get(space.start) ?? 0 };
}

/** One row for each square, from start to finish. */
export async function visits(setup: Setup, running: Running = {}): Promise<VisitRow[]> {
  if (setup.players !== 1) throw new InputError(`Visits are for 1 player, not ${setup.players}.`);
  const effort = new Effort(running);
  const board = boardFor(setup);
  const lone = new LoneToken(board, setup.rules, setup.die);
  const first = firstSquare(lone, 0);
  await checkKinds(lone, [first], effort);
  const { landings, moves, finishes } = await totalsOf(lone, first, effort);
  const perFinishedGame = (total: number): number | null =>
    finishes > LEAST_SURE_CHANCE && total < Infinity ? total / finishes : null;
  return Array.from({ length: board.squares }, (_, along) => {
    const square = board.start + along;
    const [row, column] = board.position(square);
    return {
      square,
      row,
      column,
      landings: perFinishedGame(landings[square]),
      moves: perFinishedGame(moves[square]),
    };
  });
}
