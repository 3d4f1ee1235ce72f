import { SeededDie } from "../die";
import { Game } from "../game";
import type { Setup } from "../setup";
import type { Boards } from "./boards";

/** Plays a setup's seeded games, one at a time, and tells how the latest stands. */
export interface Engine {
  readonly players: number;
  readonly moves: number;
  /** The turn of the latest move. */
  readonly turn: number;
  /** Turns in which every player has finished moving. */
  readonly wholeTurns: number;
  /** Moves in which a token left a hold, landed, or went home on a third roll. */
  readonly activeMoves: number;
  /** The player who has won, counted from 0, or -1. */
  readonly winner: number;
  /** Sets up game `game` of the seed on board `board`. */
  begin(game: number, board: number): void;
  /** Makes this many moves, or fewer if somebody wins or turn `lastTurn` is over. */
  play(moves: number, lastTurn?: number): void;
  squareOf(player: number): number;
  treasureOf(player: number): number;
}

export function treasuresOf(game: Engine): number[] {
  const treasures: number[] = [];
  for (let player = 0; player < game.players; player++) treasures.push(game.treasureOf(player));
  return treasures;
}

/** The rules themselves, as an engine. */
export class ReadableEngine implements Engine {
  readonly players: number;
  private readonly die: SeededDie;
  private game!: Game;

  constructor(
    private readonly setup: Setup,
    private readonly boards: Boards,
  ) {
    this.players = setup.players;
    this.die = new SeededDie(setup.die, setup.seed);
  }

  get moves(): number {
    return this.game.moves;
  }

  get turn(): number {
    return this.game.turn;
  }

  get wholeTurns(): number {
    return this.game.wholeTurns;
  }

  get activeMoves(): number {
    return this.game.activeMoves;
  }

  get winner(): number {
    return this.game.winner;
  }

  begin(game: number, board: number): void {
    const dealt = this.boards.at(board);
    if (this.game?.board === dealt) this.game.reset();
    else this.game = new Game(dealt, this.players, this.setup.rules, this.die);
    this.die.selectGame(game);
  }

  play(moves: number, lastTurn?: number): void {
    this.game.play(moves, lastTurn);
  }

  squareOf(player: number): number {
    return this.game.tokens[player].square;
  }

  treasureOf(player: number): number {
    return this.game.tokens[player].treasure;
  }
}
