// A slow game has too many turns to follow. Late in it, though, its chances change smoothly, so sums over
// turns can be had from a sample of them; and each stretch's sum is checked against its exact total.
import { type Effort, LEAST_SURE_CHANCE } from "./effort";
import type { Flow, Shares } from "./flow";
import { type Lengths, TIE_TOLERANCE } from "./lengths";
import { Powers, sum } from "./powers";
import type { Race } from "./race";

const HALVINGS = 5;
const STRIDES_IN_STRETCH = 2 ** HALVINGS;
/** A stride is at most the turns so far over this. */
const TURNS_PER_STRIDE = 128;
const MOST_ERROR = 1e-11;
const LAST_TURN = 1e100;

/**
 * Weights for a stretch's samples that give the sum over all its turns, with half of each end. A trapezoid sum
 * is a series in its stride squared (Euler–Maclaurin), so Romberg's method applies, aimed at stride 1 and not 0.
 */
function weightsFor(stride: number): Float64Array {
  const weights = new Float64Array(STRIDES_IN_STRETCH + 1);
  const gaps = Array.from({ length: HALVINGS + 1 }, (_, halving) => 2 ** halving);
  for (const gap of gaps) {
    let share = gap * stride;
    for (const other of gaps)
      if (other !== gap) share *= (stride ** -2 - other ** 2) / (gap ** 2 - other ** 2);
    for (let at = 0; at <= STRIDES_IN_STRETCH; at += gap)
      weights[at] += at % STRIDES_IN_STRETCH === 0 ? share / 2 : share;
  }
  return weights;
}

/** Follows a small chain on from where `follow` stopped, in strides that double. */
export class SlowTail {
  private readonly powers: Powers;
  private readonly first: Float64Array;
  private readonly wonBefore: number;

  constructor(
    flow: Flow,
    private readonly race: Race,
    private readonly lengths: Lengths,
    private readonly effort: Effort,
  ) {
    this.powers = new Powers(flow.chain, effort);
    this.first = this.powers.vectorOf(flow);
    this.wonBefore = flow.won + sum(flow.wins);
  }

  /** Records the rest of the game in `lengths`. Gives false if that could not be done exactly. */
  async finish(): Promise<boolean> {
    const { powers, race, lengths, effort } = this;
    let [vector, won, turn, error] = [this.first, this.wonBefore, lengths.chances.length, 0];
    const record = (weight: number): number => {
      const chance = race.read(this.shares(powers.after(vector, 0), won));
      lengths.sample(turn + 1, weight, chance, race.wins);
      effort.work += race.wins.length;
      return chance;
    };
    let atStart = record(1 / 2);
    while (race.stillToEnd(this.shares(vector, won)) > LEAST_SURE_CHANCE) {
      while (2 ** (powers.top + 1) * TURNS_PER_STRIDE <= turn && !effort.isSpent) await powers.square();
      if (effort.isSpent || turn > LAST_TURN) return false;
      const stride = 2 ** powers.top;
      const inPlay = powers.live(vector) + powers.stuck(vector);
      const whole = inPlay + won;
      let [sampled, finishes, atEnd] = [0, 0, 0];
      for (const [at, weight] of weightsFor(stride).entries()) {
        if (at > 0) {
          vector = powers.after(vector, powers.top);
          const gained = sum(powers.wins(vector));
          [finishes, won, turn] = [finishes + gained, won + gained, turn + stride];
        }
        sampled += weight * (atEnd = record(weight));
      }
      error += Math.abs(sampled + (atStart - atEnd) / 2 - race.endsWithin(inPlay / whole, finishes / whole));
      atStart = atEnd;
      if (effort.due()) await effort.pause();
    }
    return lengths.total > LEAST_SURE_CHANCE && error <= MOST_ERROR * lengths.later + LEAST_SURE_CHANCE;
  }

  /** The least turn by which `chance` of the games have ended, by halving. Only after `finish`. */
  turnReaching(chance: number): number {
    const { powers, race } = this;
    let [vector, won, turn] = [this.first, this.wonBefore, this.lengths.chances.length];
    for (let level = powers.top; level >= 0;) {
      const later = powers.after(vector, level);
      const wonLater = won + sum(powers.wins(later));
      const whole = wonLater + powers.live(later) + powers.stuck(later);
      if (race.endsWithin(1, wonLater / whole) >= chance * (1 - TIE_TOLERANCE) || turn + 2 ** level === turn)
        level--;
      else [vector, won, turn] = [later, wonLater, turn + 2 ** level];
    }
    return turn + 1;
  }

  private shares(vector: Float64Array, won: number): Shares {
    const { powers } = this;
    return { live: powers.live(vector), stuck: powers.stuck(vector), won, wins: powers.wins(vector) };
  }
}
