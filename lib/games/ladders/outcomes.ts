import { InputError } from "../../core/errors";
import type { Board } from "./board";
import { type Dice, diceOf, type DieSpec } from "./dice";
import { ScriptedDie } from "./die";
import { Game } from "./game";
import type { Rules } from "./rules";

/** Thrown when the replays pass the budget that they were given. */
export class TooManyOutcomes extends InputError {}

/** Over all the ways in which one move can go. It cannot pause among them, so this is a second or so of work. */
const MOST_ROLLS = 5_000_000;

/** Replays the game's own move with every roll, fresh rolls included, so that no rule is written twice. */
export class Outcomes {
  readonly game: Game;
  /** Moves replayed so far. */
  work: number = 0;
  private readonly dice: Dice;
  /** For each roll of the move, its place among the rolls of the die. */
  private readonly rolls: number[] = [];
  private used: number = 0;

  constructor(
    board: Board,
    players: number,
    rules: Rules,
    die: DieSpec,
    private readonly budget: number = Infinity,
  ) {
    this.dice = diceOf(die);
    const roll = (): number => {
      // A square that rolls until it likes the result has no last outcome.
      if (this.used === 1_000)
        throw new TooManyOutcomes("A move may take over 1,000 rolls: too many to follow.");
      if (this.used === this.rolls.length) this.rolls.push(0);
      return this.dice.rolls[this.rolls[this.used++]];
    };
    this.game = new Game(board, players, rules, new ScriptedDie(roll));
  }

  /**
   * For each way that a player's move can go: resets the game, calls `arrange` to `place` the tokens, makes the
   * move, and calls `onOutcome` with its chance while `game` shows the result.
   */
  each(player: number, arrange: (game: Game) => void, onOutcome: (game: Game, chance: number) => void): void {
    const { game, rolls } = this;
    const { weights, total } = this.dice;
    rolls.length = 0;
    for (let rolled = 0; ; rolled += this.used) {
      if (rolled > MOST_ROLLS)
        throw new TooManyOutcomes("Fresh rolls give one move too many outcomes to follow.");
      if (++this.work > this.budget) throw new TooManyOutcomes("There are too many moves to follow.");
      game.reset();
      arrange(game);
      this.used = 0;
      game.mover = player;
      game.play(1);
      let chance = 1;
      for (let roll = 0; roll < this.used; roll++) chance = (chance * weights[rolls[roll]]) / total;
      onOutcome(game, chance);
      // Counts through the rolls like an odometer, whose wheels appear as the move asks for them.
      while (rolls.length > 0 && rolls[rolls.length - 1] === weights.length - 1) rolls.pop();
      if (rolls.length === 0) return;
      rolls[rolls.length - 1]++;
    }
  }
}
