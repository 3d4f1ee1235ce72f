import { type Chain, WON } from "./chain";
import { type Effort, EXACT_LIMITS } from "./effort";
import { Rows } from "./rows";

/**
 * I − Q as the product of two triangles, where Q is a chain's steps among its states. Each pivot is the sum of
 * the ways out of its state, never 1 less the way back in (Grassmann, Taksar and Heyman). With no subtraction
 * anywhere, a mean of 10¹⁰⁰ turns has as many right digits as a mean of 10.
 */
export class Elimination {
  private readonly below: Rows = new Rows();
  private readonly above: Rows = new Rows();
  private readonly pivots: Float64Array;
  /** Each state's chance of winning with its next step. */
  private readonly wins: Float64Array;

  private constructor(private readonly chain: Chain) {
    this.pivots = new Float64Array(chain.keys.length);
    this.wins = new Float64Array(chain.keys.length);
  }

  /** Gives nothing if the chain is too tangled for the limits. */
  static async of(chain: Chain, effort: Effort): Promise<Elimination | undefined> {
    const elimination = new Elimination(chain);
    const size = chain.keys.length;
    const [row, leaks] = [new Float64Array(size), new Float64Array(size)];
    for (let state = 0; state < size; state++) {
      effort.work += elimination.addRow(state, row, leaks);
      if (effort.isSpent || elimination.below.entries + elimination.above.entries > EXACT_LIMITS.entries)
        return undefined;
      if (state % 64 === 0 && effort.due()) await effort.pause(state / size);
    }
    return elimination;
  }

  /** Each state's chance of ever finishing. */
  finishing(): Float64Array {
    return this.gathered(this.wins);
  }

  /** From each state, the expected sum of `rewards` over the states that it steps from. */
  gathered(rewards: Float64Array): Float64Array {
    const { below, above, pivots } = this;
    const sums = rewards.slice();
    const gather = ({ starts, targets, chances }: Rows, state: number): number => {
      let total = sums[state];
      for (let entry = starts[state]; entry < starts[state + 1]; entry++)
        total += chances[entry] * sums[targets[entry]];
      return total;
    };
    for (let state = 0; state < sums.length; state++) sums[state] = gather(below, state) / pivots[state];
    for (let state = sums.length - 1; state >= 0; state--) sums[state] = gather(above, state);
    return sums;
  }

  /** The expected number of steps from each state. */
  stays(): Float64Array {
    const { below, above, pivots } = this;
    const stays = new Float64Array(pivots.length);
    stays[this.chain.start] = 1;
    const scatter = ({ starts, targets, chances }: Rows, state: number): void => {
      for (let entry = starts[state]; entry < starts[state + 1]; entry++)
        stays[targets[entry]] += chances[entry] * stays[state];
    };
    for (let state = 0; state < stays.length; state++) scatter(above, state);
    for (let state = stays.length - 1; state >= 0; state--) {
      stays[state] /= pivots[state];
      scatter(below, state);
    }
    return stays;
  }

  /** Replaces each step to an earlier state by where that state leads on to. Gives the work that it took. */
  private addRow(state: number, row: Float64Array, leaks: Float64Array): number {
    const { below, above } = this;
    const { starts, targets, chances } = this.chain.rows;
    let [least, most, leak, work] = [state, state, 0, 0];
    for (let entry = starts[state]; entry < starts[state + 1]; entry++) {
      const target = targets[entry];
      if (target >= row.length + WON) this.wins[state] += chances[entry];
      if (target >= row.length) leak += chances[entry];
      else [row[target], least, most] = [chances[entry], Math.min(least, target), Math.max(most, target)];
    }
    for (let earlier = least; earlier < state; earlier++) {
      const chance = row[earlier];
      if (chance === 0) continue;
      below.add(earlier, chance);
      leak += chance * leaks[earlier];
      const [from, to] = [above.starts[earlier], above.starts[earlier + 1]];
      for (let entry = from; entry < to; entry++) row[above.targets[entry]] += chance * above.chances[entry];
      if (to > from) most = Math.max(most, above.targets[to - 1]);
      work += to - from;
    }
    let pivot = leak;
    for (let later = state + 1; later <= most; later++) pivot += row[later];
    for (let later = state + 1; later <= most; later++)
      if (row[later] > 0) above.add(later, row[later] / pivot);
    this.pivots[state] = pivot;
    leaks[state] = leak / pivot;
    row.fill(0, least, most + 1);
    below.endRow();
    above.endRow();
    return work + most - least;
  }
}
