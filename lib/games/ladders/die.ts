import { Chance } from "../../core/chance";

/** The die that is handed to a game: a seeded one, or a script of rolls. */
export interface Die {
  readonly faces: number;
  roll(): number;
}

/** A draw is a fraction with this many binary digits, kept as a whole number. */
export const DRAW_BITS = 21;
const FRACTION = 2 ** DRAW_BITS - 1;

interface RollsInDraw {
  readonly rolls: number;
  /** In how many ways that many rolls can fall. */
  readonly ways: number;
  /** The draws that are left over when each way has as many as the others. */
  readonly spare: number;
}

/** How many rolls one draw gives. Seeded results depend on it. */
export function rollsInDraw(faces: number): RollsInDraw {
  let [rolls, ways] = [1, faces];
  for (; ways * faces <= 2 ** (DRAW_BITS - 3); rolls++) ways *= faces;
  return { rolls, ways, spare: 2 ** DRAW_BITS % ways };
}

/** A fair die. One draw gives several rolls: the first digits, in base `faces`, of the draw as a fraction. */
export class SeededDie implements Die {
  private readonly chance: Chance;
  private readonly inDraw: RollsInDraw;
  private draw: number = 0;
  private rollsLeft: number = 0;

  constructor(
    readonly faces: number,
    seed: string,
  ) {
    this.chance = new Chance(seed, "dice");
    this.inDraw = rollsInDraw(faces);
  }

  /** Goes to the first roll of one game. Each game of a seed has its own stream. */
  selectGame(game: number): this {
    this.chance.select(game);
    this.rollsLeft = 0;
    return this;
  }

  roll(): number {
    if (this.rollsLeft === 0) this.drawAgain();
    this.rollsLeft--;
    const shifted = this.draw * this.faces;
    this.draw = shifted & FRACTION;
    return (shifted >> DRAW_BITS) + 1;
  }

  private drawAgain(): void {
    const { rolls, ways, spare } = this.inDraw;
    // Lemire's method: passing over these few draws leaves every way exactly as likely.
    do this.draw = this.chance.int32() >>> (32 - DRAW_BITS);
    while ((Math.imul(this.draw, ways) & FRACTION) < spare);
    this.rollsLeft = rolls;
  }
}
