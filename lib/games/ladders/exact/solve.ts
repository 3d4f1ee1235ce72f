import { listed } from "../../../core/format";
import type { Running } from "../../../experiments/model";
import { boardFor, type Setup, type SetupRequest } from "../setup";
import type { Band } from "../../../markov/band";
import { explore, type Explored } from "../../../markov/chain";
import { Effort, CHAIN_LIMITS } from "../../../markov/effort";
import { type Figures, figuresOf } from "../../../markov/figures";
import { cannotSolve, LoneToken, plainDie } from "./lone";
import { Pair } from "./pair";
import { loneChain } from "./solvable";

export interface SolveRequest extends SetupRequest {
  /** The band of turns to find the chance of; `[50, 100]` by default. */
  readonly turns?: readonly number[] | string;
}

/** The exact answers for one board. A figure that is undefined, or cannot be had to 1e-9 of itself, is `null`. */
export interface Solution extends Figures {
  /** The seed that made the board, if a config did. */
  seed: string;
  /** `lone`: one token's chain serves for all. `joint`: two tokens share queues, and were followed together. */
  chain: "lone" | "joint";
  /** The states of that chain. */
  states: number;
}

async function chainFor(setup: Setup, effort: Effort): Promise<Explored> {
  const lone = new LoneToken(boardFor(setup), setup.rules, plainDie(setup));
  const chain = await loneChain(lone, effort);
  const inLine = chain.reached.filter((key) => lone.isInLine(key));
  // Where a lone token cannot finish, company is no help.
  if (setup.players === 1 || inLine.length === 0 || chain.keys.length === 0) return chain;
  if (setup.players === 2) return explore(new Pair(lone, chain.reached, lone.outcomes.work), effort);
  const names = new Set(inLine.map((key) => lone.board.kindAt(lone.squareOf(key))?.name as string));
  throw cannotSolve(
    `Tokens block each other in ${listed([...names].sort())}, so this board can be solved for 1 or 2 players, ` +
      `not ${setup.players}.`,
  );
}

/** Solves the setup's board, or board 0 of its seed. */
export async function solve(
  setup: Setup,
  band: Band,
  running: Running = {},
  budget: number = CHAIN_LIMITS.work,
): Promise<Solution> {
  const effort = new Effort(running, budget);
  const chain = await chainFor(setup, effort);
  return {
    seed: setup.seed,
    chain: chain.seats === 1 ? "lone" : "joint",
    states: chain.reached.length,
    ...(await figuresOf(chain, setup, band, effort)),
  };
}
