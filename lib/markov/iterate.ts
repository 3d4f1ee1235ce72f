// A large component that is soon left is solved faster by summing a series than by elimination. Here too
// nothing is subtracted, so a tiny chance keeps its digits.
import { type Effort, LEAST_CHANCE } from "./effort";
import type { Rows } from "./rows";

/** A series has converged once no term is more than this share of its sum. */
const LAST_TERM = 1e-15;

/** Each state's chance of a step to anywhere but itself. */
function leavingChances({ starts, targets, chances, count }: Rows): Float64Array {
  const leaving = new Float64Array(count);
  for (let state = 0; state < count; state++) {
    for (let entry = starts[state]; entry < starts[state + 1]; entry++)
      if (targets[entry] !== state) leaving[state] += chances[entry];
  }
  return leaving;
}

/** Gauss–Seidel sweeps over a chain's rows, whose exits are the target `rows.count`. */
export class Iteration {
  private readonly leaving: Float64Array;

  constructor(
    private readonly rows: Rows,
    private readonly effort: Effort,
    private readonly mostWork: number,
  ) {
    this.leaving = leavingChances(rows);
  }

  /** As `Elimination.expectedSum`, or nothing if that takes more than `mostWork`. */
  expectedSum(rewards: Float64Array): Promise<Float64Array | undefined> {
    const { starts, targets, chances, count } = this.rows;
    const { leaving } = this;
    const [terms, uncounted] = [new Float64Array(count + 1), rewards.slice()];
    return this.sumOfSweeps((sums) => {
      let isDone = true;
      for (let state = 0; state < count; state++) {
        let term = uncounted[state];
        terms[state] = uncounted[state] = 0;
        for (let entry = starts[state]; entry < starts[state + 1]; entry++)
          term += chances[entry] * terms[targets[entry]];
        if (term < LEAST_CHANCE) continue;
        terms[state] = term / leaving[state];
        sums[state] += terms[state];
        if (terms[state] > LAST_TERM * sums[state]) isDone = false;
      }
      return isDone;
    });
  }

  /** As `Elimination.visits`, or nothing if that takes more than `mostWork`. */
  visits(arrivals: Float64Array): Promise<Float64Array | undefined> {
    const { starts, targets, chances, count } = this.rows;
    const { leaving } = this;
    const waiting = new Float64Array(count + 1);
    waiting.set(arrivals);
    return this.sumOfSweeps((sums) => {
      let isDone = true;
      for (let state = count - 1; state >= 0; state--) {
        if (waiting[state] < LEAST_CHANCE) continue;
        const term = waiting[state] / leaving[state];
        for (let entry = starts[state]; entry < starts[state + 1]; entry++)
          waiting[targets[entry]] += term * chances[entry];
        waiting[state] = 0;
        sums[state] += term;
        if (term > LAST_TERM * sums[state]) isDone = false;
      }
      return isDone;
    });
  }

  /** `sweep` adds a term to each sum, and says whether all have converged. */
  private async sumOfSweeps(sweep: (sums: Float64Array) => boolean): Promise<Float64Array | undefined> {
    const { rows, effort } = this;
    const sums = new Float64Array(rows.count);
    for (let work = 0; work <= this.mostWork && !effort.isSpent; work += rows.entries) {
      effort.work += rows.entries;
      if (sweep(sums)) return sums;
      if (effort.due()) await effort.pause();
    }
    return undefined;
  }
}
