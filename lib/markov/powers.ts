import { type Chain, STUCK, WON } from "./chain";
import { type Effort, LEAST_CHANCE } from "./effort";
import { Flow } from "./flow";

/**
 * A small chain's matrices for 1, 2, 4, 8, … turns. A vector here holds the states in which a turn can begin,
 * then what is stuck, then what each seat has won.
 */
export class Powers {
  readonly states: number;
  private readonly width: number;
  /** Level n is the matrix for 2ⁿ turns, with a row for each state. */
  private readonly levels: Float64Array[][] = [];

  constructor(
    chain: Chain,
    private readonly effort: Effort,
  ) {
    const flow = new Flow(chain, effort);
    this.states = chain.turnStarts;
    this.width = this.states + WON + chain.seats;
    const afterOneTurn = (from: number): Float64Array => {
      flow.restart((state) => (state === from ? 1 : 0)).turn();
      return this.vectorOf(flow);
    };
    this.levels.push(Array.from({ length: this.states }, (_, from) => afterOneTurn(from)));
  }

  /** A flow's chances, leaving out what it won before its latest turn. */
  vectorOf({ mass, stuck, wins }: Flow): Float64Array {
    return Float64Array.from([...mass.subarray(0, this.states), stuck, ...wins]);
  }

  /** The highest level that has been worked out. */
  get top(): number {
    return this.levels.length - 1;
  }

  async square(): Promise<void> {
    const level: Float64Array[] = [];
    for (const half of this.levels[this.top]) {
      const row = this.after(half, this.top);
      for (let exit = this.states + WON; exit < this.width; exit++) row[exit] += half[exit];
      // A row that summed to 1 + 1e-16 would, after fifty squarings, be wrong in its first digit.
      const whole = sum(row);
      level.push(row.map((chance) => (chance < LEAST_CHANCE ? 0 : chance / whole)));
      if (this.effort.due()) await this.effort.pause();
    }
    this.levels.push(level);
  }

  /** The vector 2^level turns later, with only the wins of those turns. */
  after(vector: Float64Array, level: number): Float64Array {
    const { states, width } = this;
    const later = new Float64Array(width);
    later[states + STUCK] = vector[states + STUCK];
    for (let state = 0; state < states; state++) {
      const here = vector[state];
      if (here < LEAST_CHANCE) continue;
      const row = this.levels[level][state];
      for (let target = 0; target < width; target++) later[target] += here * row[target];
    }
    this.effort.work += states * width;
    return later;
  }

  live(vector: Float64Array): number {
    return sum(vector.subarray(0, this.states));
  }

  stuck(vector: Float64Array): number {
    return vector[this.states + STUCK];
  }

  wins(vector: Float64Array): Float64Array {
    return vector.subarray(this.states + WON);
  }
}

export function sum(chances: Float64Array): number {
  return chances.reduce((total, chance) => total + chance, 0);
}
