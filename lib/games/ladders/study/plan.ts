import { wholeNumber } from "../../../core/check";
import { InputError } from "../../../core/errors";
import { decimal } from "../../../core/format";
import type { Context, Plugin } from "../../../experiments/model";
import { type CheckedMeasures, checkMeasures, type Measures } from "../../../study/measures";
import { diceOf } from "../dice";
import { formatBoard } from "../files/board-file";
import { LIMITS } from "../limits";
import { portable, type PortableSetup, restoreSetup } from "../portable";
import { type Setup, setupOf, type SetupRequest } from "../setup";
import { squaresOf } from "../source";
import type { Kind } from "../squares/kind";
import { kindsIn, kindsWith } from "../squares/kinds";
import { type Band, bandOf } from "./band";
import { takenColumns } from "./columns";
import type { FinishedGame } from "./finished";

export interface SimulateRequest extends SetupRequest {
  /** 10,000 by default. */
  readonly games?: number;
  /** Game i is played on random board i mod `boards`. By default each game has its own. */
  readonly boards?: number;
  /** The band of turns to count games in; `[50, 100]` by default. */
  readonly turns?: readonly number[] | string;
}

export interface StudyRequest<Name extends string = string> extends SimulateRequest {
  /** Your own functions of a finished game, such as `{ isLong: (game) => game.turns > 100 }`. */
  readonly measures?: Measures<FinishedGame, Name>;
}

/** A checked request to simulate. */
export interface Plan {
  readonly setup: Setup;
  readonly games: number;
  readonly boards: number;
  readonly band: Band;
  readonly measures: CheckedMeasures<FinishedGame>;
}

export const STUDY_KEYS: readonly string[] = ["games", "boards", "turns", "measures"];

/**
 * The study's keys that a call about one game accepts. Without `game`, `games` is probably a typing slip, and
 * is refused.
 */
export function studyKeysBeside(game: number | undefined, request: object): readonly string[] {
  if (game !== undefined) return STUDY_KEYS;
  if (!Object.hasOwn(Object(request), "games")) return [];
  throw new InputError("games is for a study. Add game: 0 to pick one of its games, or leave games out.");
}

/** `plugins` may export the measures that the request names. */
export function planOf(request: StudyRequest, plugins: readonly Plugin[] = []): Plan {
  if (Object.hasOwn(Object(request), "game")) {
    throw new InputError(
      "A study takes games, the number to play. For one game, give game to moves or play.",
    );
  }
  const setup = setupOf(request, STUDY_KEYS);
  const games = wholeNumber("games", request.games ?? 10_000, 1, LIMITS.games);
  const isFixed = "board" in setup.source;
  const boards = wholeNumber("boards", request.boards ?? (isFixed ? 1 : games), 1, LIMITS.games);
  if (isFixed && boards > 1) throw new InputError("A board file is one board, so boards must be 1.");
  if (boards > games)
    throw new InputError(`boards, ${decimal(boards)}, must not be more than games, ${decimal(games)}.`);
  const measures = checkMeasures(request.measures, plugins, takenColumns(setup.players));
  return { setup, games, boards, band: bandOf(request.turns), measures };
}

/** A plan as plain JSON, for a thread or the queue. One with a cell's measures holds functions, so it runs inline. */
export interface PlanParameters extends Omit<Plan, "setup"> {
  readonly setup: PortableSetup;
  /** A rough guess at one game's cost, in moves, from which chunks are sized. */
  readonly cost: number;
  /** The moves in a chunk. A large board takes long to send and rebuild, so its chunks are longer. */
  readonly chunkCost: number;
}

/** About 50 ms, in moves. Sums are added chunk by chunk, so a change of size would move a result's last digits. */
export const CHUNK_COST: number = 3e6;

export function parametersOf(plan: Plan): PlanParameters {
  const { source, players } = plan.setup;
  const { mean, highest } = diceOf(plan.setup.die);
  const squares = squaresOf(source);
  const costOfMoves = players * ((3 * squares) / (2 * mean) + highest);
  // A new board must be dealt, but one that is used again only has its pots refilled.
  const costOfBoard = squares * (plan.boards > 1 ? 3 : 0.02);
  const cost = costOfMoves + costOfBoard;
  const fileLength = "board" in source ? formatBoard(source.board).length : 0;
  return { ...plan, setup: portable(plan.setup), cost, chunkCost: Math.max(CHUNK_COST, 100 * fileLength) };
}

export function gamesInChunk({ chunkCost, cost }: PlanParameters): number {
  return chunkCost / cost;
}

/** Rebuilds the setup where a chunk runs. `ownKinds` exist on this thread alone; others come from plug-ins. */
export function setupFrom(
  parameters: Pick<PlanParameters, "setup">,
  seed: string,
  context: Context,
  ownKinds?: readonly Kind[],
): Setup {
  return restoreSetup(parameters.setup, seed, ownKinds ? kindsWith(ownKinds) : kindsIn(context.plugins));
}
