import { type Chain, WON } from "./chain";
import { type Effort, CHAIN_LIMITS } from "./effort";
import { Rows } from "./rows";

/**
 * The LU factorisation of I − Q, where Q is a chain's steps among its states. Each pivot is the sum of the
 * chances of leaving its state, and not 1 less the chance of staying (Grassmann, Taksar and Heyman).
 * With no subtraction anywhere, a mean of 10¹⁰⁰ turns has as many right digits as a mean of 10.
 */
export class Elimination {
  /** The entries below and above the diagonal. */
  private readonly below: Rows = new Rows();
  private readonly above: Rows = new Rows();
  private readonly pivots: Float64Array;
  /** Each state's chance of winning with its next step. */
  private readonly wins: Float64Array;

  private constructor(private readonly chain: Pick<Chain, "rows" | "start">) {
    this.pivots = new Float64Array(chain.rows.count);
    this.wins = new Float64Array(chain.rows.count);
  }

  /** Gives nothing if the chain needs more entries or work than the limits allow, or more work than `mostWork`. */
  static async of(
    chain: Pick<Chain, "rows" | "start">,
    effort: Effort,
    mostWork: number = Infinity,
  ): Promise<Elimination | undefined> {
    const elimination = new Elimination(chain);
    const [size, lastWork] = [chain.rows.count, effort.work + mostWork];
    const [row, exitChances] = [new Float64Array(size), new Float64Array(size)];
    for (let state = 0; state < size; state++) {
      effort.work += elimination.addRow(state, row, exitChances);
      const entries = elimination.below.entries + elimination.above.entries;
      if (effort.isSpent || effort.work > lastWork || entries > CHAIN_LIMITS.entries) return undefined;
      if (state % 64 === 0 && effort.due()) await effort.pause(state / size);
    }
    return elimination;
  }

  /** Each state's chance of ever finishing. */
  finishing(): Float64Array {
    return this.expectedSum(this.wins);
  }

  /** From each state, the expected sum of `rewards` over the states that it steps from. */
  expectedSum(rewards: Float64Array): Float64Array {
    const { below, above, pivots } = this;
    const sums = rewards.slice();
    const sumOver = ({ starts, targets, chances }: Rows, state: number): number => {
      let total = sums[state];
      for (let entry = starts[state]; entry < starts[state + 1]; entry++)
        total += chances[entry] * sums[targets[entry]];
      return total;
    };
    for (let state = 0; state < sums.length; state++) sums[state] = sumOver(below, state) / pivots[state];
    for (let state = sums.length - 1; state >= 0; state--) sums[state] = sumOver(above, state);
    return sums;
  }

  /** The expected number of visits to each state, from the start or else from the chances of `arrivals`. */
  visits(arrivals?: Float64Array): Float64Array {
    const { below, above, pivots } = this;
    const visits = arrivals?.slice() ?? new Float64Array(pivots.length);
    if (!arrivals) visits[this.chain.start] = 1;
    const spread = ({ starts, targets, chances }: Rows, state: number): void => {
      for (let entry = starts[state]; entry < starts[state + 1]; entry++)
        visits[targets[entry]] += chances[entry] * visits[state];
    };
    for (let state = 0; state < visits.length; state++) spread(above, state);
    for (let state = visits.length - 1; state >= 0; state--) {
      visits[state] /= pivots[state];
      spread(below, state);
    }
    return visits;
  }

  /** Replaces each step to an earlier state by where that state leads on to. Gives the work that it took. */
  private addRow(state: number, row: Float64Array, exitChances: Float64Array): number {
    const { below, above } = this;
    const { starts, targets, chances } = this.chain.rows;
    let [least, most, exitChance, work] = [state, state, 0, 0];
    for (let entry = starts[state]; entry < starts[state + 1]; entry++) {
      const target = targets[entry];
      if (target >= row.length + WON) this.wins[state] += chances[entry];
      if (target >= row.length) exitChance += chances[entry];
      else {
        row[target] = chances[entry];
        least = Math.min(least, target);
        most = Math.max(most, target);
      }
    }
    for (let earlier = least; earlier < state; earlier++) {
      const chance = row[earlier];
      if (chance === 0) continue;
      below.add(earlier, chance);
      exitChance += chance * exitChances[earlier];
      const [from, to] = [above.starts[earlier], above.starts[earlier + 1]];
      for (let entry = from; entry < to; entry++) row[above.targets[entry]] += chance * above.chances[entry];
      if (to > from) most = Math.max(most, above.targets[to - 1]);
      work += to - from;
    }
    let pivot = exitChance;
    for (let later = state + 1; later <= most; later++) pivot += row[later];
    for (let later = state + 1; later <= most; later++)
      if (row[later] > 0) above.add(later, row[later] / pivot);
    this.pivots[state] = pivot;
    exitChances[state] = exitChance / pivot;
    row.fill(0, least, most + 1);
    below.endRow();
    above.endRow();
    return work + most - least;
  }
}
