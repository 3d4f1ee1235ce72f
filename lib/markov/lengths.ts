import type { Band } from "./band";

/** Chances this close, relatively, count as equal: rounding must not decide an exact tie. */
export const TIE_TOLERANCE: number = 1e-13;

/** What is known so far of when the game ends, and of who wins. */
export class Lengths {
  /** The chance of ending on turn 1, 2, …, as far as turns were followed one by one. */
  readonly chances: number[] = [];
  /** The chance of ending on the later turns that have been summed. */
  later: number = 0;
  total: number = 0;
  inBand: number = 0;
  mean: number = 0;
  /** The variance, times `total`. */
  squaredDeviations: number = 0;
  readonly seats: Float64Array;
  /** The likeliest turn's chance. */
  peak: number = 0;

  constructor(
    players: number,
    readonly band: Band,
  ) {
    this.seats = new Float64Array(players);
  }

  /** Records the next turn. */
  push(chance: number, wins: Float64Array): void {
    const turn = this.chances.push(chance);
    if (turn >= this.band[0] && turn <= this.band[1]) this.inBand += chance;
    this.accumulate(turn, 1, chance, wins);
  }

  /** Records a later turn, which stands for `weight` of its neighbours. */
  sample(turn: number, weight: number, chance: number, wins: Float64Array): void {
    this.later += weight * chance;
    this.accumulate(turn, weight, chance, wins);
  }

  /** The least of the turns followed by which `chance` of the games have ended. */
  turnReaching(chance: number): number | null {
    let reached = 0;
    for (let at = 0; at < this.chances.length; at++) {
      reached += this.chances[at];
      if (reached >= chance * (1 - TIE_TOLERANCE)) return at + 1;
    }
    return null;
  }

  /** The first likeliest turn. It is unknown if it is past the turns followed, or too like the turn before to tell. */
  mode(): number | null {
    const { chances, peak } = this;
    const at = chances.findIndex((chance) => chance >= peak * (1 - TIE_TOLERANCE));
    return at < 0 || (at > 0 && chances[at - 1] > peak * (1 - 100 * TIE_TOLERANCE)) ? null : at + 1;
  }

  /** West's weighted update, in which no two large sums are ever subtracted. */
  private accumulate(turn: number, weight: number, chance: number, wins: Float64Array): void {
    const earlier = this.total;
    const added = weight * chance;
    if (added === 0) return;
    const gap = turn - this.mean;
    this.total += added;
    this.mean += gap * (added / this.total);
    this.squaredDeviations += gap * gap * added * (earlier / this.total);
    this.peak = Math.max(this.peak, chance);
    for (let seat = 0; seat < wins.length; seat++) this.seats[seat] += weight * wins[seat];
  }
}
