// A row for each game.
import { InputError } from "../core/errors";
import { decimal } from "../core/format";
import type { Row } from "../core/rows";
import type { Model, Running } from "../experiments/model";
import { summariesOf } from "../experiments/replicate";
import { type Plan, type Playable, playerOf } from "./subject";

/** So many rows take a few hundred megabytes. */
export const MOST_ROWS: number = 1_000_000;
const MOST_GAMES_IN_CHUNK = 5_000;

/** For a call that returns every row. `rows` is how many it would return, or has so far. */
export function refuseManyRows(call: string, rows: number): void {
  if (rows <= MOST_ROWS) return;
  throw new InputError(
    `${call} returns at most ${decimal(MOST_ROWS)} rows, and this request has more. ` +
      "Ask for fewer games, or give measures to estimate, which keeps no rows.",
  );
}

/** A replicate is a game. */
export function gamesModel<Setup, Game>(subject: Playable<Setup, Game>): Model<Plan<Setup, Game>, Row[]> {
  return {
    name: `${subject.name}.games`,
    async run(plan, _seed, { from, to }, context) {
      const play = playerOf(subject, plan, context);
      const rows: Row[] = [];
      for (let index = from; index < to; index++) {
        for (const { row, values } of await play(index)) rows.push({ ...row, ...values });
      }
      return rows;
    },
    merge: (earlier, later) => earlier.concat(later),
    chunkSize: ({ setup }) => Math.min(subject.gamesInChunk(setup), MOST_GAMES_IN_CHUNK),
  };
}

/** Hands over each game's row in order, a chunk at a time, and keeps none. */
export async function streamGames<Setup, Game>(
  subject: Playable<Setup, Game>,
  plan: Plan<Setup, Game>,
  onRows: (rows: Row[]) => void,
  running?: Running,
): Promise<void> {
  const job = { parameters: plan, seed: plan.seed, replicates: plan.games };
  for await (const { summary } of summariesOf(gamesModel(subject), [job], running)) onRows(summary);
}

/** Each game's row in order, with a column for each of the user's measures. */
export async function games<Setup, Game>(
  subject: Playable<Setup, Game>,
  plan: Plan<Setup, Game>,
  running?: Running,
): Promise<Row[]> {
  refuseManyRows("games", plan.games);
  const chunks: Row[][] = [];
  await streamGames(subject, plan, (rows) => chunks.push(rows), running);
  return chunks.flat();
}
