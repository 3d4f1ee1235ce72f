import { InputError } from "../../core/errors";
import { decimal } from "../../core/format";
import type { Board } from "./board";
import { type Dice, diceOf, type DieSpec } from "./dice";
import { ScriptedDie } from "./die";
import { Game } from "./game";
import type { Rules } from "./rules";

/** Thrown when the replays pass a limit. */
export class TooManyOutcomes extends InputError {}

/** A square that rolls until it likes the result has no last outcome, so one outcome may use only this many rolls. */
const MOST_ROLLS_IN_OUTCOME = 1_000;
/** Summed over the outcomes of one move. There is no pause among them, so this is under a second of work. */
const MOST_ROLLS_IN_MOVE = 5_000_000;
/** This many rolls take about as long to replay as one more move. A move on built-in squares has at most two. */
const ROLLS_PER_MOVE = 4;

/** Replays the game's own move with every roll, fresh rolls included, so that no rule is written twice. */
export class Outcomes {
  readonly game: Game;
  /** Moves replayed so far. A move with many rolls counts as several. */
  work: number = 0;
  private readonly dice: Dice;
  /** The rolls of the outcome being played, each as its index in `dice.rolls`. */
  private readonly sequence: number[] = [];
  private used: number = 0;

  constructor(
    board: Board,
    players: number,
    rules: Rules,
    die: DieSpec,
    private readonly budget: number = Infinity,
  ) {
    this.dice = diceOf(die);
    this.game = new Game(board, players, rules, new ScriptedDie(() => this.nextRoll()));
  }

  /**
   * For each way that a player's move can go: resets the game, calls `arrange` to `place` the tokens, makes the
   * move, and calls `onOutcome` with its chance while `game` shows the result.
   */
  each(player: number, arrange: (game: Game) => void, onOutcome: (game: Game, chance: number) => void): void {
    const { game } = this;
    this.sequence.length = 0;
    let rolled = 0;
    do {
      if (rolled > MOST_ROLLS_IN_MOVE)
        throw new TooManyOutcomes("Fresh rolls give one move too many outcomes to follow.");
      if (this.work >= this.budget) throw new TooManyOutcomes("There are too many moves to follow.");
      game.reset();
      arrange(game);
      this.used = 0;
      game.mover = player;
      game.play(1);
      rolled += this.used;
      this.work += 1 + Math.floor(this.used / ROLLS_PER_MOVE);
      onOutcome(game, this.chance());
    } while (this.nextSequence());
  }

  /** Within `onOutcome`: the rolls that gave this outcome. */
  rolls(): number[] {
    return this.sequence.slice(0, this.used).map((index) => this.dice.rolls[index]);
  }

  /** A move that asks for more rolls than the sequence has makes it longer, with the lowest roll. */
  private nextRoll(): number {
    if (this.used === MOST_ROLLS_IN_OUTCOME) {
      const most = decimal(MOST_ROLLS_IN_OUTCOME);
      throw new TooManyOutcomes(`A move may take over ${most} rolls: too many to follow.`);
    }
    if (this.used === this.sequence.length) this.sequence.push(0);
    return this.dice.rolls[this.sequence[this.used++]];
  }

  private chance(): number {
    const { weights, total } = this.dice;
    let chance = 1;
    for (let at = 0; at < this.used; at++) chance = (chance * weights[this.sequence[at]]) / total;
    return chance;
  }

  /** Goes on to the next sequence of rolls in dictionary order. Gives false after the last. */
  private nextSequence(): boolean {
    const { sequence } = this;
    const highest = this.dice.rolls.length - 1;
    while (sequence.length > 0 && sequence[sequence.length - 1] === highest) sequence.pop();
    if (sequence.length === 0) return false;
    sequence[sequence.length - 1]++;
    return true;
  }
}
