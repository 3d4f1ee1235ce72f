import type { Board } from "./board";
import { diceOf, type DieSpec } from "./dice";
import type { Game } from "./game";
import type { Rules } from "./rules";
import type { Token } from "./token";

/**
 * Packs what decides a token's next move into one number, for the searches that replay moves. A `key` is its square,
 * with the value that it is held with or the moves that it must miss. A `state` is a key and its player's streak.
 */
export class TokenStates {
  /**
   * How many lengths of streak must be told apart: 0 alone, 0 and more under `--again`, and 0, 1 and 2 under
   * `--third`.
   */
  readonly streaks: number;
  private readonly highestValue: number;
  private readonly keysOnSquare: number;

  constructor(board: Board, { again, third = "free" }: Rules, die: DieSpec) {
    this.streaks = typeof again !== "number" ? 1 : third === "free" ? 2 : 3;
    this.highestValue = diceOf(die).highest;
    this.keysOnSquare = 1 + this.highestValue + board.mostMisses();
  }

  keyOf({ square, value, misses }: Pick<Token, "square" | "value" | "misses">): number {
    return this.freeOn(square) + (misses > 0 ? this.highestValue + misses : value);
  }

  freeOn(square: number): number {
    return square * this.keysOnSquare;
  }

  squareOf(key: number): number {
    return Math.floor(key / this.keysOnSquare);
  }

  isHeld(key: number): boolean {
    const rest = key % this.keysOnSquare;
    return rest > 0 && rest <= this.highestValue;
  }

  place(game: Game, player: number, key: number): void {
    const rest = key % this.keysOnSquare;
    game.place(player, this.squareOf(key), rest > this.highestValue ? 0 : rest);
    game.tokens[player].misses = Math.max(0, rest - this.highestValue);
  }

  /** The solver also passes a key that packs several tokens. */
  stateOf(key: number, streak: number = 0): number {
    return key * this.streaks + Math.min(streak, this.streaks - 1);
  }

  /** The state of a free token as its player's turn begins. */
  atRest(square: number): number {
    return this.stateOf(this.freeOn(square));
  }

  /** Puts player 0 in a state. */
  arrange(game: Game, state: number): void {
    this.place(game, 0, this.keyIn(state));
    game.streak = this.streakOf(state);
  }

  /** The state of player 0. */
  stateIn(game: Game): number {
    return this.stateOf(this.keyOf(game.tokens[0]), game.streak);
  }

  keyIn(state: number): number {
    return Math.floor(state / this.streaks);
  }

  streakOf(state: number): number {
    return state % this.streaks;
  }
}
