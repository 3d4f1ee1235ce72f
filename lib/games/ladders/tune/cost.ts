// What games cost, in moves. These guesses size a search without a clock, so that its result is the same anywhere.
import { diceOf } from "../dice";
import type { Setup } from "../setup";
import { squaresOf } from "../source";
import type { Band } from "../study/band";

const DEAL_COST_PER_SQUARE = 6;
/** Loading is making an engine ready for a candidate. */
const LOAD_COST_PER_SQUARE = 70;
const LOAD_COST = 10_000;

/** The cost of one game that is stopped at the end of the band. */
function playCost({ source, die, players, maxTurns }: Setup, [from, to]: Band): number {
  const squares = squaresOf(source);
  const { mean, highest } = diceOf(die);
  const likelyTurns = 2 * from + (8 * squares) / (2 * mean) + 4 * highest;
  return players * Math.min(to, maxTurns, likelyTurns) + 20 + squares / 50;
}

export function dealCost({ source }: Setup): number {
  return "board" in source ? 0 : DEAL_COST_PER_SQUARE * squaresOf(source);
}

/** The more a board costs to deal, the more games share it. The square root is the usual rule for two-stage sampling. */
export function gamesOnEachBoard(setup: Setup, band: Band): number {
  return Math.max(1, Math.round(2.5 * Math.sqrt(dealCost(setup) / playCost(setup, band))));
}

/** The cost of one game of a search, with its share of the dealing. */
export function trialCost(setup: Setup, band: Band): number {
  return playCost(setup, band) + dealCost(setup) / gamesOnEachBoard(setup, band);
}

/** The fewest games to give a candidate: enough that they cost twice as much as getting it ready. */
export function gamesWorthPlaying(setup: Setup, band: Band): number {
  const isBoard = "board" in setup.source;
  const preparation =
    LOAD_COST + squaresOf(setup.source) * (isBoard ? LOAD_COST_PER_SQUARE : DEAL_COST_PER_SQUARE);
  return Math.ceil((2 * preparation) / trialCost(setup, band));
}

/** `count` rounded down to one significant digit, so that it is easy to type again. */
export function roundedDown(count: number): number {
  const digits = String(Math.floor(count));
  return Number(digits[0].padEnd(digits.length, "0"));
}
