import { Chance } from "../../core/chance";
import { type Dice, diceOf, type DieSpec } from "./dice";

/** The die that is handed to a game: a seeded one, or a script of rolls. */
export interface Die {
  roll(): number;
}

/** Takes its rolls from a function, as when a move is tried with each roll in turn. */
export class ScriptedDie implements Die {
  constructor(private readonly next: () => number) {}

  roll(): number {
    return this.next();
  }
}

/** A draw is a fraction with this many binary digits, kept as a whole number. */
const DRAW_BITS = 21;
const FRACTION = (1 << DRAW_BITS) - 1;

interface RollsInDraw {
  readonly rolls: number;
  /** In how many ways that many rolls can fall. */
  readonly ways: number;
  /** How many of the possible draws are left over when they are shared evenly among those ways. */
  readonly spare: number;
}

/** How many rolls one draw gives. Three bits go unused, so that few draws are rejected. Seeded results depend on it. */
export function rollsInDraw(faces: number): RollsInDraw {
  let [rolls, ways] = [1, faces];
  for (; faces > 1 && ways * faces <= 2 ** (DRAW_BITS - 3); rolls++) ways *= faces;
  return { rolls, ways, spare: (FRACTION + 1) % ways };
}

/** For each roll, the number that a 32-bit draw must be below to give that roll or a lower one. */
export function drawLimits({ weights, total }: Dice): number[] {
  let sum = 0;
  return weights.map((weight) => Math.round(((sum += weight) / total) * 2 ** 32));
}

/**
 * With equally likely faces, one draw gives several rolls: the first digits of the draw as a fraction, in the base
 * of the number of faces. A loaded die takes a whole draw for each roll.
 */
export class SeededDie implements Die {
  private readonly dice: Dice;
  /** None if the die is loaded. */
  private readonly faces: readonly number[];
  private readonly chance: Chance;
  private readonly inDraw: RollsInDraw;
  private readonly limits: readonly number[];
  private draw: number = 0;
  private rollsLeft: number = 0;

  constructor(die: DieSpec, seed: string) {
    this.dice = diceOf(die);
    this.faces = [...(this.dice.faces ?? [])];
    this.chance = new Chance(seed, "dice");
    this.inDraw = rollsInDraw(this.faces.length);
    this.limits = drawLimits(this.dice);
  }

  /** Goes to the first roll of one game. Each game of a seed has its own stream. */
  selectGame(game: number): this {
    this.chance.select(game);
    this.rollsLeft = 0;
    return this;
  }

  roll(): number {
    if (this.rollsLeft === 0) {
      if (this.faces.length === 0) return this.rollLoaded();
      this.drawAgain();
    }
    const { faces } = this;
    this.rollsLeft--;
    const shifted = Math.imul(this.draw, faces.length);
    this.draw = shifted & FRACTION;
    return faces[shifted >> DRAW_BITS];
  }

  private rollLoaded(): number {
    const draw = this.chance.int32() >>> 0;
    return this.dice.rolls[this.limits.findIndex((limit) => draw < limit)];
  }

  private drawAgain(): void {
    const { rolls, ways, spare } = this.inDraw;
    // Lemire's method: rejecting these few draws leaves every way exactly as likely.
    do this.draw = this.chance.int32() >>> (32 - DRAW_BITS);
    while ((Math.imul(this.draw, ways) & FRACTION) < spare);
    this.rollsLeft = rolls;
  }
}
