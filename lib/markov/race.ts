import type { Shares } from "./flow";

/**
 * From chains to the whole game. Players who do not affect each other are independent copies of chains of one
 * seat, so seat s wins on a turn if its copy finishes then, the s before it have not by the end of that turn,
 * and those after it had not by its start. A chain that follows every seat is the whole game already: one copy.
 * The lists that its methods take have one entry for each different chain.
 */
export class Race {
  /** Each seat's chance of winning on the turn last given to `read`. */
  readonly wins: Float64Array;
  /** How many copies there are of each chain. */
  private readonly counts: number[] = [];
  /** For each chain, the chance that a copy is still in play after the turn, and before it. */
  private readonly after: Float64Array;
  private readonly before: Float64Array;

  /** `copies` gives each copy's chain by its number, in the order of play. */
  constructor(
    players: number,
    private readonly copies: readonly number[],
  ) {
    this.wins = new Float64Array(players);
    for (const chain of copies) this.counts[chain] = (this.counts[chain] ?? 0) + 1;
    this.after = new Float64Array(this.counts.length);
    this.before = new Float64Array(this.counts.length);
  }

  /** Fills `wins`, and gives their sum. */
  read(shares: readonly Shares[]): number {
    const { copies, counts, after, before } = this;
    let othersInPlay = 1;
    for (let chain = 0; chain < shares.length; chain++) {
      const { live, stuck, won, wins } = shares[chain];
      before[chain] = after[chain] = live + stuck;
      for (let seat = 0; seat < wins.length; seat++) before[chain] += wins[seat];
      // The whole is 1 but for rounding, which a power of 1,000 would magnify.
      const whole = before[chain] + won;
      const inPlay = before[chain] / whole;
      othersInPlay *= chain === copies[0] ? inPlay ** (counts[chain] - 1) / whole : inPlay ** counts[chain];
    }
    let sum = 0;
    for (let copy = 0, seat = 0; copy < copies.length; copy++) {
      const { wins } = shares[copies[copy]];
      for (let own = 0; own < wins.length; own++) {
        const chance = wins[own] * othersInPlay;
        this.wins[seat++] = chance;
        sum += chance;
      }
      // For the next copy, the others include this one after its move, and no longer include that copy itself.
      const leaving = before[copies[(copy + 1) % copies.length]];
      if (leaving > 0) othersInPlay *= after[copies[copy]] / leaving;
    }
    return sum;
  }

  /** The chance that the game ends in a run of turns. Each copy is `inPlay` before it, and `finishes` in it. */
  endsWithin(stretches: readonly { readonly inPlay: number; readonly finishes: number }[]): number {
    let [allInPlay, logOfNone] = [1, 0];
    stretches.forEach(({ inPlay, finishes }, chain) => {
      allInPlay *= inPlay ** this.counts[chain];
      if (finishes > 0) logOfNone += this.counts[chain] * Math.log1p(-Math.min(1, finishes / inPlay));
    });
    return logOfNone === 0 ? 0 : allInPlay * -Math.expm1(logOfNone);
  }

  /** An upper bound on the chance that the game is still to end. */
  stillToEnd(shares: readonly Shares[]): number {
    return this.endsWithin(shares.map(({ live, stuck }) => ({ inPlay: live + stuck, finishes: live })));
  }
}
