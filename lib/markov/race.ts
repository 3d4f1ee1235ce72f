import type { Shares } from "./flow";

/**
 * From one chain to the whole game. Players who do not affect each other are independent copies of a chain of
 * one seat, so seat s wins on a turn if its copy finishes then, the s before it have not by the end of that turn,
 * and those after it had not by its start. A chain that follows every seat is the whole game already: one copy.
 */
export class Race {
  /** Each seat's chance of winning on the turn last given to `read`. */
  readonly wins: Float64Array;
  private readonly copies: number;

  constructor(players: number, seats: number) {
    this.wins = new Float64Array(players);
    this.copies = players / seats;
  }

  /** Fills `wins`, and gives their sum. */
  read({ live, stuck, won, wins }: Shares): number {
    const after = live + stuck;
    let before = after;
    for (let seat = 0; seat < wins.length; seat++) before += wins[seat];
    // The whole is 1 but for rounding, which a power of 1,000 would magnify.
    const whole = before + won;
    let othersInPlay = (before / whole) ** (this.copies - 1) / whole;
    let sum = 0;
    for (let copy = 0, seat = 0; copy < this.copies; copy++) {
      for (let own = 0; own < wins.length; own++) sum += this.wins[seat++] = wins[own] * othersInPlay;
      if (after < before) othersInPlay *= after / before;
    }
    return sum;
  }

  /** The chance that the game ends in a stretch, before which a copy was `inPlay` and in which it `finishes`. */
  endsWithin(inPlay: number, finishes: number): number {
    if (finishes === 0) return 0;
    return inPlay ** this.copies * -Math.expm1(this.copies * Math.log1p(-Math.min(1, finishes / inPlay)));
  }

  /** No less than the chance that the game is still to end. */
  stillToEnd({ live, stuck }: Shares): number {
    return this.endsWithin(live + stuck, live);
  }
}
