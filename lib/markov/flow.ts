import { type Chain, exitsOf, STUCK, WON } from "./chain";
import { type Effort, LEAST_CHANCE } from "./effort";

/** How a chain's chance is shared out after a turn. */
export interface Shares {
  /** Still in play, and able to finish. */
  live: number;
  /** In play, and never able to finish. */
  stuck: number;
  /** Won on an earlier turn. */
  won: number;
  /** Won on this turn, by each of the chain's seats. */
  readonly wins: Float64Array;
}

/** The least and the greatest state that each state leads to. */
function reachOf({ keys, rows }: Chain): [lowest: Int32Array, highest: Int32Array] {
  const lowest = new Int32Array(keys.length).fill(keys.length);
  const highest = new Int32Array(keys.length).fill(-1);
  for (let state = 0; state < keys.length; state++) {
    for (let entry = rows.starts[state]; entry < rows.starts[state + 1]; entry++) {
      const target = rows.targets[entry];
      if (target >= keys.length) continue;
      lowest[state] = Math.min(lowest[state], target);
      highest[state] = Math.max(highest[state], target);
    }
  }
  return [lowest, highest];
}

/** The chance of being in each state, advanced a turn at a time. It never subtracts, so no digits are lost. */
export class Flow implements Shares {
  live: number = 0;
  stuck: number = 0;
  won: number = 0;
  readonly wins: Float64Array;
  /** The chance of each state, followed by an entry for each exit. */
  mass: Float64Array;
  private spare: Float64Array;
  /** No state outside `from` to `to` has any chance. In a long chain that is most of them. */
  private from: number = 0;
  private to: number = 0;
  private readonly reach: [lowest: Int32Array, highest: Int32Array];

  constructor(
    readonly chain: Chain,
    private readonly effort: Effort,
  ) {
    this.wins = new Float64Array(chain.seats);
    this.mass = new Float64Array(chain.keys.length + exitsOf(chain));
    this.spare = new Float64Array(this.mass.length);
    this.reach = reachOf(chain);
    this.restart((state) => (state === chain.start ? 1 : 0));
    if (chain.keys.length === 0) this.stuck = 1;
  }

  restart(massOf: (state: number) => number): this {
    [this.live, this.stuck, this.won, this.from, this.to] = [0, 0, 0, 0, this.chain.keys.length - 1];
    for (let state = 0; state <= this.to; state++) {
      this.mass[state] = massOf(state);
      this.live += this.mass[state];
    }
    this.wins.fill(0);
    return this;
  }

  turn(): void {
    const { wins, chain } = this;
    const exits = chain.keys.length;
    for (let seat = 0; seat < wins.length; seat++) this.won += wins[seat];
    wins.fill(0);
    for (let step = 0; step < chain.seats; step++) {
      this.step();
      this.stuck += this.mass[exits + STUCK];
      for (let seat = 0; seat < wins.length; seat++) wins[seat] += this.mass[exits + WON + seat];
      this.mass.fill(0, exits);
    }
    const { mass, to } = this;
    let live = 0;
    for (let state = this.from; state <= to; state++) live += mass[state];
    this.live = live;
  }

  private step(): void {
    const { mass, spare: next, from, to } = this;
    const { starts, targets, chances } = this.chain.rows;
    const [lowest, highest] = this.reach;
    // A local copy, since reading an import inside the loop is slower.
    const leastChance = LEAST_CHANCE;
    let least = mass.length;
    let most = -1;
    for (let state = from; state <= to; state++) {
      const here = mass[state];
      mass[state] = 0;
      if (here < leastChance) continue;
      const end = starts[state + 1];
      for (let entry = starts[state]; entry < end; entry++) next[targets[entry]] += here * chances[entry];
      if (lowest[state] < least) least = lowest[state];
      if (highest[state] > most) most = highest[state];
    }
    if (from <= to) this.effort.work += starts[to + 1] - starts[from];
    [this.mass, this.spare, this.from, this.to] = [next, mass, least, most];
  }
}
