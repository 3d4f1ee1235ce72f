import { InputError } from "../../../core/errors";
import type { Running } from "../../../experiments/model";
import { firstSquare } from "../game";
import { boardFor, type Setup } from "../setup";
import { explore } from "../../../markov/chain";
import { CHAIN_LIMITS, Effort, LEAST_SURE_CHANCE } from "../../../markov/effort";
import { Elimination } from "../../../markov/eliminate";
import { LoneToken, tooBig } from "./lone";
import { checkKinds } from "./solvable";

/** What a lone token does on one square, on average, in a game that ends; `null` if no game does. */
export type VisitRow = {
  square: number;
  row: number;
  column: number;
  /** How often it lands there. The foot of a ladder counts, and so does the top. */
  landings: number | null;
  /** The moves that it begins there. Over all squares they add up to its mean moves, which without `again` are its turns. */
  moves: number | null;
};

/** One row for each square, from start to finish. */
export async function visits(setup: Setup, running: Running = {}): Promise<VisitRow[]> {
  if (setup.players !== 1) throw new InputError(`Visits are for 1 player, not ${setup.players}.`);
  const effort = new Effort(running);
  const lone = new LoneToken(boardFor(setup), setup.rules, setup.die);
  const first = firstSquare(lone, 0);
  await checkKinds(lone, [first], effort);
  const space = lone.from(first);
  const chain = await explore(space, effort);
  const elimination = await Elimination.of(chain, effort);
  if (!elimination) throw tooBig("entries in its equations", CHAIN_LIMITS.entries);

  const { board, states } = lone;
  const [stays, finishing] = [elimination.visits(), elimination.finishing()];
  const finishingByKey = new Map(Array.from(chain.keys, (key, state) => [key, finishing[state]]));
  const [landings, moves] = [new Float64Array(board.finish + 1), new Float64Array(board.finish + 1)];
  const landed: number[] = [];
  lone.outcomes.game.onLanding = (square) => landed.push(square);
  lone.outcomes.work = 0;
  for (const [state, key] of chain.keys.entries()) {
    moves[states.squareOf(states.keyIn(key))] += stays[state] * finishing[state];
    lone.step(key, (next, chance) => {
      const finishes = next < 0 ? 1 : (finishingByKey.get(next) ?? 0);
      for (const square of landed.splice(0)) landings[square] += stays[state] * chance * finishes;
    });
    if (state % 64 === 0 && effort.due()) await effort.pause();
  }
  const ends = finishingByKey.get(space.start) ?? 0;
  const given = (count: number): number | null =>
    ends > LEAST_SURE_CHANCE && count < Infinity ? count / ends : null;
  return Array.from({ length: board.squares }, (_, along) => {
    const square = board.start + along;
    const [row, column] = board.position(square);
    return { square, row, column, landings: given(landings[square]), moves: given(moves[square]) };
  });
}
