// A slow game has too many turns to follow. Late in it, though, its chances change smoothly, so sums over
// turns can be worked out from a sample of them. Samples are a stride apart, and a stretch is 32 strides. Each
// stretch's sum is checked against its exact total.
import { type Effort, LEAST_SURE_CHANCE } from "./effort";
import type { Flow, Shares } from "./flow";
import { type Lengths, TIE_TOLERANCE } from "./lengths";
import { Powers, sum } from "./powers";
import type { Race } from "./race";

const HALVINGS = 5;
const STRIDES_IN_STRETCH = 2 ** HALVINGS;
/** A stride is at most the turns so far divided by this. */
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

/** One chain's chances after some turn. */
class Snapshot implements Shares {
  readonly live: number;
  readonly stuck: number;
  readonly wins: Float64Array;

  constructor(
    readonly powers: Powers,
    private readonly vector: Float64Array,
    /** The chance that it has won so far. In what `next` gives, this leaves out that turn. */
    readonly won: number,
  ) {
    this.live = powers.live(vector);
    this.stuck = powers.stuck(vector);
    this.wins = powers.wins(vector);
  }

  /** The next turn, for a race to read. */
  next(): Shares {
    return new Snapshot(this.powers, this.powers.after(this.vector, 0), this.won);
  }

  /** 2^level turns later. Its `wins` are those of all these turns. */
  after(level: number): Snapshot {
    const later = this.powers.after(this.vector, level);
    return new Snapshot(this.powers, later, this.won + sum(this.powers.wins(later)));
  }
}

/** Follows small chains on from where `follow` stopped, in strides that double. */
export class SlowTail {
  private readonly first: readonly Snapshot[];

  constructor(
    flows: readonly Flow[],
    private readonly race: Race,
    private readonly lengths: Lengths,
    private readonly effort: Effort,
  ) {
    this.first = flows.map((flow) => {
      const powers = new Powers(flow.chain, effort);
      return new Snapshot(powers, powers.vectorOf(flow), flow.won + sum(flow.wins));
    });
  }

  /** The highest level of every chain's powers. */
  private get top(): number {
    return this.first[0].powers.top;
  }

  /** Records the rest of the game in `lengths`. Gives false if that could not be done exactly. */
  async finish(): Promise<boolean> {
    const { race, lengths, effort } = this;
    let [now, turn, error] = [this.first, lengths.chances.length, 0];
    const record = (weight: number): number => {
      const chance = race.read(now.map((snapshot) => snapshot.next()));
      lengths.sample(turn + 1, weight, chance, race.wins);
      effort.work += race.wins.length;
      return chance;
    };
    let atStart = record(1 / 2);
    while (race.stillToEnd(now) > LEAST_SURE_CHANCE) {
      while (2 ** (this.top + 1) * TURNS_PER_STRIDE <= turn && !effort.isSpent)
        for (const { powers } of now) await powers.square();
      if (effort.isSpent || turn > LAST_TURN) return false;
      const [before, stride, finishes] = [now, 2 ** this.top, now.map(() => 0)];
      let [sampled, atEnd] = [0, 0];
      for (const [at, weight] of weightsFor(stride).entries()) {
        if (at > 0) {
          now = now.map((snapshot) => snapshot.after(this.top));
          now.forEach(({ wins }, chain) => (finishes[chain] += sum(wins)));
          turn += stride;
        }
        atEnd = record(weight);
        sampled += weight * atEnd;
      }
      const stretches = before.map(({ live, stuck, won }, chain) => {
        const whole = live + stuck + won;
        return { inPlay: (live + stuck) / whole, finishes: finishes[chain] / whole };
      });
      error += Math.abs(sampled + (atStart - atEnd) / 2 - race.endsWithin(stretches));
      atStart = atEnd;
      if (effort.due()) await effort.pause();
    }
    return lengths.total > LEAST_SURE_CHANCE && error <= MOST_ERROR * lengths.later + LEAST_SURE_CHANCE;
  }

  /** The least turn by which `chance` of the games have ended, by bisection. Only after `finish`. */
  turnReaching(chance: number): number {
    let [now, turn] = [this.first, this.lengths.chances.length];
    for (let level = this.top; level >= 0;) {
      const later = now.map((snapshot) => snapshot.after(level));
      const ended = this.race.endsWithin(
        later.map(({ won, live, stuck }) => ({ inPlay: 1, finishes: won / (won + live + stuck) })),
      );
      if (ended >= chance * (1 - TIE_TOLERANCE) || turn + 2 ** level === turn) level--;
      else [now, turn] = [later, turn + 2 ** level];
    }
    return turn + 1;
  }
}
