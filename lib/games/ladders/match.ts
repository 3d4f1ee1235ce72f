import { wholeNumber } from "../../core/check";
import { InputError } from "../../core/errors";
import { quoted } from "../../core/format";
import { checkHope } from "./blocked";
import type { Board } from "./board";
import { diceOf, type DieSpec } from "./dice";
import { checkRoll } from "./dice-check";
import { ScriptedDie, SeededDie } from "./die";
import { Game } from "./game";
import type { Ruling } from "./house-moves";
import { LIMITS } from "./limits";
import { boardFor, type Setup } from "./setup";

/** One move, as `play --json` prints it. */
export type Move = {
  turn: number;
  /** Counted from 1. */
  player: number;
  /** The move's first roll. */
  roll: number;
  from: number;
  to: number;
  /** The value that the token is held with after the move; `null` when it is free. */
  held: number | null;
  treasure: number;
};

/** A move, with what a view needs to tell it. */
export interface MoveEvent {
  readonly move: Move;
  readonly heldBefore: number | null;
  readonly leftHold: boolean;
  readonly gained: number;
  /** Each square landed on, in order. */
  readonly landings: readonly number[];
  /** The house rule that ended the move before the token could take a step, if one did. */
  readonly ruling?: Exclude<Ruling, "bumped">;
  /** The players, counted from 0, whose tokens it sent to the start. */
  readonly bumped: readonly number[];
  /** The moves that the token has still to miss. */
  readonly misses: number;
  readonly opensTurn: boolean;
  readonly movesAgain: boolean;
}

export type Ending = "won" | "hopeless" | "max-turns" | "out-of-rolls" | "quit";

export interface MatchOptions {
  /** Replaces the die. Play stops when the list runs out. */
  readonly rolls?: readonly number[];
  /** Which game of a simulation to replay; 0 by default. */
  readonly game?: number;
  /** That simulation's boards, if it had fewer than games. */
  readonly boards?: number;
}

export const MATCH_KEYS: readonly string[] = ["rolls", "game", "boards"];

/** Checking whether a game can still end may replay about this many moves for each move that is played. */
const CHECK_WORK_PER_MOVE = 1_000;

/** The random board that a game of a simulation is played on. */
export function boardNumberOf({ game = 0, boards }: Omit<MatchOptions, "rolls">): number {
  wholeNumber("game", game, 0, LIMITS.games);
  return boards === undefined ? game : game % wholeNumber("boards", boards, 1, LIMITS.games);
}

function checkedRolls(rolls: readonly number[], die: DieSpec): number[] {
  if (!Array.isArray(rolls)) throw new InputError(`rolls must be a list of numbers, not ${quoted(rolls)}.`);
  const { rolls: possible, highest } = diceOf(die);
  const hasNoGaps = possible.length === highest;
  return Array.from(rolls, (roll) =>
    hasNoGaps ? wholeNumber("Each roll", roll, 1, highest) : checkRoll("Each roll", roll, die),
  );
}

class OutOfRolls extends Error {}

/** One game, played move by move for somebody to watch. */
export class Match {
  readonly game: Game;
  ending: Ending | undefined;
  private readonly rolls: readonly number[] | undefined;
  private rollsUsed: number = 0;
  private firstRoll: number = 0;
  private nextHopeCheck: number = 0;

  constructor(
    readonly setup: Setup,
    { rolls, game = 0, boards }: MatchOptions = {},
    /** That game's board, if the caller has already dealt it. */
    board: Board = boardFor(setup, boardNumberOf({ game, boards })),
  ) {
    this.rolls = rolls === undefined ? undefined : checkedRolls(rolls, setup.die);
    const seeded = new SeededDie(setup.die, setup.seed).selectGame(game);
    const nextRoll = (): number => {
      const roll = this.rolls ? this.rolls[this.rollsUsed++] : seeded.roll();
      if (roll === undefined) throw new OutOfRolls();
      this.firstRoll ||= roll;
      return roll;
    };
    this.game = new Game(board, setup.players, setup.rules, new ScriptedDie(nextRoll));
  }

  /** The moves of the next turn. */
  *playTurn(): Generator<MoveEvent> {
    const { wholeTurns } = this.game;
    while (this.game.wholeTurns === wholeTurns && !this.ending) {
      const event = this.playMove();
      if (event) yield event;
    }
  }

  /** The moves of every turn, until the game ends or cannot. That is not checked before turn `firstCheck`. */
  *playOut(firstCheck: number = 0): Generator<MoveEvent> {
    while (!this.ending) {
      if (!this.rolls && this.game.turn >= firstCheck && this.game.moves >= this.nextHopeCheck) {
        const { isHopeless, work } = checkHope(this.game, this.setup.die);
        this.nextHopeCheck = this.game.moves + work / CHECK_WORK_PER_MOVE;
        if (isHopeless) this.ending = "hopeless";
      }
      yield* this.playTurn();
    }
  }

  /** As `playOut`, but it checks only a game that has run long, since a check can take longer than a game. */
  playUnwatched(): Generator<MoveEvent> {
    return this.playOut(2 * this.game.board.squares);
  }

  private playMove(): MoveEvent | undefined {
    const { game } = this;
    const { mover, activeMoves, turn: turnBefore } = game;
    const token = game.tokens[mover];
    const { square: from, value: heldBefore, treasure: treasureBefore } = token;
    const landings: number[] = [];
    game.onLanding = (square) => landings.push(square);
    const bumped: number[] = [];
    let ruling: MoveEvent["ruling"];
    game.onRuling = (what, { player }) => (what === "bumped" ? bumped.push(player) : (ruling = what));
    this.firstRoll = 0;
    try {
      game.play(1);
    } catch (error) {
      if (!(error instanceof OutOfRolls)) throw error;
      this.undoHalfMadeMove();
      return undefined;
    }
    if (game.winner >= 0) this.ending = "won";
    else if (game.wholeTurns >= this.setup.maxTurns) this.ending = "max-turns";
    const [to, held, treasure] = [token.square, token.value || null, token.treasure];
    return {
      move: { turn: game.turn, player: mover + 1, roll: this.firstRoll, from, to, held, treasure },
      heldBefore: heldBefore || null,
      leftHold: heldBefore !== 0 && game.activeMoves > activeMoves,
      gained: treasure - treasureBefore,
      landings,
      ruling,
      bumped,
      misses: token.misses,
      opensTurn: game.turn > turnBefore,
      movesAgain: game.streak > 0,
    };
  }

  /** The rules keep no history, so this resets the game and plays the finished moves again. */
  private undoHalfMadeMove(): void {
    const { moves } = this.game;
    this.ending = "out-of-rolls";
    this.rollsUsed = 0;
    this.game.onLanding = this.game.onRuling = undefined;
    this.game.reset();
    this.game.play(moves);
  }
}
