// What a user's measure is given. The study has only the result, so the rest is played again when it is asked for.
import { wholeNumber } from "../../../core/check";
import type { Board } from "../board";
import { SeededDie } from "../die";
import { Game } from "../game";
import { LIMITS } from "../limits";
import { Match } from "../match";
import type { GameRunner } from "./runner";
import { treasuresOf } from "./engine";
import { type MoveRow, moveRow } from "./move-row";

/** A game that somebody has won. */
export interface FinishedGame {
  /** The turn on which it was won. */
  readonly turns: number;
  /** Counted from 1. */
  readonly winner: number;
  /** Each player's pieces at the end. Player 1's are `treasure[0]`. */
  readonly treasure: number[];
  /** `board.at(square)` is what stands on a square. */
  readonly board: Board;
  /** Every move, as `history` gives them. */
  readonly moves: readonly MoveRow[];
  /** Each player's square after a turn, or at the start for turn 0. Once the game is over, the last squares. */
  squaresAfter(turn: number): number[];
  /** The player who is furthest on after a turn, from 1. `null` when two are level, or the game is over by then. */
  leaderAfter(turn: number): number | null;
}

/**
 * In a row of `games`, `moves` is a number, so a user may write `game.moves > 100` here, which would always
 * be false.
 */
function refuseAsNumber(): never {
  throw new Error("moves is a list. Their number is moves.length.");
}

class Replayed implements FinishedGame {
  readonly turns: number;
  readonly winner: number;
  readonly #treasure: number[];
  readonly #runner: GameRunner;
  readonly #index: number;
  readonly #boardIndex: number;
  #moves: readonly MoveRow[] | undefined;
  #replay: Game | undefined;
  /** The players' squares after each turn that has been replayed. */
  readonly #squares: number[][] = [];

  constructor(runner: GameRunner, index: number, boardIndex: number) {
    this.turns = runner.game.turn;
    this.winner = runner.game.winner + 1;
    this.#treasure = treasuresOf(runner.game);
    this.#runner = runner;
    this.#index = index;
    this.#boardIndex = boardIndex;
  }

  /** A copy, so that one measure's `sort` does not change what the next one sees. */
  get treasure(): number[] {
    return [...this.#treasure];
  }

  get board(): Board {
    return this.#runner.boards.at(this.#boardIndex);
  }

  get moves(): readonly MoveRow[] {
    if (this.#moves) return this.#moves;
    const [game, { board }] = [this.#index, this];
    // It is known to end, so there is no need to check on the way that it still can.
    const events = new Match(this.#runner.setup, { game }, board).playOut(Infinity);
    const moves = Array.from(events, (event) => moveRow(game, event, board));
    Object.defineProperty(moves, "valueOf", { value: refuseAsNumber });
    return (this.#moves = Object.freeze(moves));
  }

  // These two are fields, so that a measure can destructure them, as in `({ leaderAfter }) => …`.
  readonly squaresAfter = (turn: number): number[] => {
    const last = Math.min(wholeNumber("The turn", turn, 0, LIMITS.turns), this.turns);
    const { players, rules, die, seed } = this.#runner.setup;
    const game = (this.#replay ??= new Game(
      this.board,
      players,
      rules,
      new SeededDie(die, seed).selectGame(this.#index),
    ));
    while (this.#squares.length <= last) {
      game.play(Infinity, this.#squares.length);
      this.#squares.push(game.tokens.map((token) => token.square));
    }
    return [...this.#squares[last]];
  };

  readonly leaderAfter = (turn: number): number | null => {
    if (wholeNumber("The turn", turn, 0, LIMITS.turns) >= this.turns) return null;
    const squares = this.squaresAfter(turn);
    const furthest = Math.max(...squares);
    return squares.indexOf(furthest) === squares.lastIndexOf(furthest) ? squares.indexOf(furthest) + 1 : null;
  };
}

/** The game that the runner has just played, which was game `index` on board `board`; nothing if it is unfinished. */
export function finishedGame(runner: GameRunner, index: number, board: number): FinishedGame | undefined {
  return runner.game.winner < 0 ? undefined : new Replayed(runner, index, board);
}
