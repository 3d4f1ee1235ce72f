import type { Context } from "../../../experiments/model";
import { findWall } from "../blocked";
import { diceOf } from "../dice";
import { fastEngine } from "../fast/choose";
import { hasHouseRules } from "../house-rules";
import type { Setup } from "../setup";
import { DeadEnds } from "../stranded";
import { Boards } from "./boards";
import { type Engine, ReadableEngine } from "./engine";

/** A few milliseconds of play. */
const MOVES_BETWEEN_PAUSES = 200_000;

/** Plays any game of a seeded run on any of its boards, and gives up on one that cannot end. */
export class GameRunner {
  readonly boards: Boards;
  /** The game that was played last. */
  readonly game: Engine;
  /** Whether the board in use is blocked; unknown until a game on it runs long. */
  isBlocked: boolean | undefined = undefined;
  /** The furthest token's square, if the latest game was given up with every token stranded. */
  strandedOn: number | undefined = undefined;
  /** Dice and house rules strand tokens often, so games under them are checked for that too. */
  private readonly mayStrand: boolean;
  private deadEnds: DeadEnds | undefined = undefined;
  private readonly squares: number;
  private readonly turnsBeforeCheck: number;
  private boardInUse: number = -1;
  /** Moves made and squares set up since the last chance to pause. */
  private work: number = 0;

  /** `gamesInARow` is how many will be played on each board. It changes the speed, never a result. */
  constructor(
    readonly setup: Setup,
    gamesInARow: number = 1,
  ) {
    const { die, maxTurns } = setup;
    const boards = (this.boards = new Boards(setup));
    this.game = fastEngine(setup, boards, gamesInARow) ?? new ReadableEngine(setup, boards);
    this.squares = boards.track.finish - boards.track.start + 1;
    this.mayStrand = hasHouseRules(setup);
    // A check's answer is kept for every game on its board, so it is made sooner when all games share one board.
    const turnsPerSquare = this.mayStrand && !boards.scatter ? 1 : 4;
    this.turnsBeforeCheck = Math.min(maxTurns, turnsPerSquare * (this.squares + diceOf(die).highest));
  }

  /**
   * Plays game `index` on board `board`. It is not async, for speed: if it gives false, `await finish()`
   * before reading the result.
   */
  play(index: number, board: number): boolean {
    const { game } = this;
    if (board !== this.boardInUse) {
      this.boardInUse = board;
      this.isBlocked = this.deadEnds = undefined;
    }
    this.strandedOn = undefined;
    game.begin(index, board);
    if (!this.isBlocked) game.play(MOVES_BETWEEN_PAUSES, this.turnsBeforeCheck);
    this.work += game.moves + this.squares;
    return (game.winner >= 0 || this.isBlocked === true) && this.work < MOVES_BETWEEN_PAUSES;
  }

  /** The part of `play` that may wait. It pauses if that is due, and plays out a long game unless it cannot end. */
  async finish(context: Context): Promise<void> {
    const { game, setup } = this;
    this.work = 0;
    for (let nextCheck = this.turnsBeforeCheck; ;) {
      if (context.due()) await context.pause();
      if (game.winner >= 0) return;
      if (game.wholeTurns >= nextCheck) {
        this.check();
        if (this.mayStrand) nextCheck = Math.min(2 * nextCheck, setup.maxTurns);
      }
      if (this.isBlocked || this.strandedOn !== undefined || game.wholeTurns === setup.maxTurns) return;
      game.play(MOVES_BETWEEN_PAUSES, this.mayStrand ? nextCheck : setup.maxTurns);
    }
  }

  private check(): void {
    const { game, setup } = this;
    const board = this.boards.at(this.boardInUse);
    this.isBlocked ??= findWall(board, setup) !== undefined;
    if (this.isBlocked || !this.mayStrand) return;
    const squares = Array.from({ length: game.players }, (_, player) => game.squareOf(player));
    this.deadEnds ??= new DeadEnds(board, setup);
    if (this.deadEnds.areStranded(squares)) this.strandedOn = Math.max(...squares);
  }
}
