import { Chance } from "../../core/chance";

/** The die that is handed to a game: a seeded one, or a script of rolls. */
export interface Die {
  readonly faces: number;
  roll(): number;
}

/** A draw is a whole number below this. */
const DRAWS = 2 ** 21;

/** How many rolls one draw gives, and in how many ways they can fall. Seeded results depend on it. */
export function rollsInDraw(faces: number): { rolls: number; ways: number } {
  let [rolls, ways] = [1, faces];
  for (; ways * faces <= DRAWS / 8; rolls++) ways *= faces;
  return { rolls, ways };
}

/** A fair die. One draw gives several rolls: the first digits, in base `faces`, of the draw as a fraction. */
export class SeededDie implements Die {
  private readonly chance: Chance;
  private readonly inDraw: { rolls: number; ways: number };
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
    this.draw = shifted % DRAWS;
    return Math.floor(shifted / DRAWS) + 1;
  }

  private drawAgain(): void {
    const { rolls, ways } = this.inDraw;
    // Lemire's method: passing over these few draws leaves every way exactly as likely.
    do this.draw = this.chance.below(DRAWS);
    while ((this.draw * ways) % DRAWS < DRAWS % ways);
    this.rollsLeft = rolls;
  }
}
