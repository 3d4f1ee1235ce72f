import { InputError } from "../../../core/errors";
import { decimal } from "../../../core/format";
import type { Board } from "../board";
import type { Game } from "../game";
import { hasHouseRules } from "../house-rules";
import { boardFor, type Setup } from "../setup";
import { Outcomes, TooManyOutcomes } from "../outcomes";
import type { Rules } from "../rules";
import { type Space, winKey } from "../../../markov/chain";
import { EXACT_LIMITS } from "./limits";

export function cannotSolve(reason: string): InputError {
  return new InputError(`${reason} Use simulate for an estimate.`);
}

export function plainDie(setup: Setup): number {
  if (typeof setup.die === "number" && !hasHouseRules(setup) && boardFor(setup).mostMisses() === 0)
    return setup.die;
  throw cannotSolve("Cannot solve a game with house rules.");
}

export function tooBig(what: string, limit: number): InputError {
  return cannotSolve(`This game is too big to solve: it has over ${decimal(limit)} ${what}.`);
}

/** `Outcomes.each`, whose refusals point to the simulator. */
export function replay(outcomes: Outcomes, ...move: Parameters<Outcomes["each"]>): void {
  try {
    outcomes.each(...move);
  } catch (error) {
    throw error instanceof TooManyOutcomes ? cannotSolve(error.message) : error;
  }
  if (outcomes.work > EXACT_LIMITS.moves) throw tooBig("moves to replay", EXACT_LIMITS.moves);
}

/** A token with the board to itself. Its state is its square and the value that it is held with. */
export class LoneToken implements Space {
  readonly start: number;
  readonly seats: number = 1;
  readonly turnStartsBelow: number = Infinity;
  readonly outcomes: Outcomes;

  constructor(
    readonly board: Board,
    readonly rules: Rules,
    readonly faces: number,
  ) {
    this.start = board.start * (faces + 1);
    this.outcomes = new Outcomes(board, 1, rules, faces, 2 * EXACT_LIMITS.moves);
  }

  keyOf(game: Game, player: number): number {
    const { square, value } = game.tokens[player];
    return square * (this.faces + 1) + value;
  }

  squareOf(key: number): number {
    return Math.floor(key / (this.faces + 1));
  }

  isHeld(key: number): boolean {
    return key % (this.faces + 1) !== 0;
  }

  /** Whether a token in this state waits where another could be ahead of it. */
  isInLine(key: number): boolean {
    return this.isHeld(key) && this.board.kindAt(this.squareOf(key))?.hold?.container !== "list";
  }

  place(game: Game, player: number, key: number): void {
    game.place(player, this.squareOf(key), key % (this.faces + 1));
  }

  step(key: number, onOutcome: (next: number, chance: number) => void): void {
    replay(
      this.outcomes,
      0,
      (game) => this.place(game, 0, key),
      (game, chance) => onOutcome(game.winner < 0 ? this.keyOf(game, 0) : winKey(0), chance),
    );
  }

  check(states: number): void {
    if (states > EXACT_LIMITS.states) throw tooBig("states for one token", EXACT_LIMITS.states);
  }
}
