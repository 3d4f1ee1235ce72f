// A row for each game.
import { InputError } from "../core/errors";
import { decimal } from "../core/format";
import type { Row } from "../core/rows";
import type { Model, Running } from "../experiments/model";
import { replicate } from "../experiments/replicate";
import { type Plan, playerOf, type Subject } from "./subject";

/** A few hundred megabytes. */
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
export function gamesModel<Setup, Game, Extras>(
  subject: Subject<Setup, Game, Extras>,
): Model<Plan<Setup, Game>, Row[]> {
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
    merge(earlier, later) {
      for (const row of later) earlier.push(row);
      return earlier;
    },
    chunkSize: ({ setup }) => Math.min(subject.gamesInChunk(setup), MOST_GAMES_IN_CHUNK),
  };
}

/** Each game's row in order, with a column for each of the user's measures. */
export async function games<Setup, Game, Extras>(
  subject: Subject<Setup, Game, Extras>,
  plan: Plan<Setup, Game>,
  running?: Running,
): Promise<Row[]> {
  refuseManyRows("games", plan.games);
  return replicate(
    gamesModel(subject),
    { parameters: plan, seed: plan.seed, replicates: plan.games },
    running,
  );
}
