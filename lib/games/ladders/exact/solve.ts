import type { Running } from "../../../experiments/model";
import type { Band } from "../../../markov/band";
import { CHAIN_LIMITS, Effort } from "../../../markov/effort";
import { type Figures, figuresOf } from "../../../markov/figures";
import type { Setup, SetupRequest } from "../setup";
import { chainsFor } from "./chains";

export interface SolveRequest extends SetupRequest {
  /** The band of turns to find the chance of; `[50, 100]` by default. */
  readonly turns?: readonly number[] | string;
}

/** The exact answers for one board. A figure that is undefined, or cannot be had to 1e-9 of itself, is `null`. */
export interface Solution extends Figures {
  /** The seed that made the board, if a config did. */
  seed: string;
  /**
   * `lone`: one token's chain serves for all. `joint`: tokens can block or bump each other, and were followed
   * together.
   */
  chain: "lone" | "joint";
  /** The states of that chain. */
  states: number;
}

/** Solves the setup's board, or board 0 of its seed. */
export async function solve(
  setup: Setup,
  band: Band,
  running: Running = {},
  budget: number = CHAIN_LIMITS.work,
): Promise<Solution> {
  const effort = new Effort(running, budget);
  const chains = await chainsFor(setup, effort);
  const distinct = [...new Set(chains)];
  return {
    seed: setup.seed,
    chain: chains[0].seats === 1 ? "lone" : "joint",
    states:
      distinct.length === 1
        ? chains[0].reached.length
        : new Set(distinct.flatMap((chain) => chain.reached)).size,
    ...(await figuresOf(chains, setup, band, effort)),
  };
}
