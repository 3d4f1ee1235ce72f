import type { Chain, Explored } from "./chain";
import { type Effort, EXACT_LIMITS, LEAST_SURE_CHANCE } from "./effort";
import { Elimination } from "./eliminate";
import { canLeap, follow } from "./follow";
import { Leaps } from "./leap";
import { type Band, Ledger } from "./ledger";
import { Race } from "./race";

export interface Figures {
  /** The chance that the game ends at all. */
  finishProbability: number | null;
  /** Of all games. */
  inBand: { from: number; to: number; share: number | null };
  /** This and `winsBySeat` are given that the game ends. */
  turns: Record<"mean" | "sd" | "min" | "mode" | "median" | "p90" | "p99", number | null>;
  winsBySeat: (number | null)[];
  /** The chance of ending on turn 1, 2, …, until 1e-12 of the finishing probability is left, or `maxTurns`. */
  distribution: number[];
  /** The chance of ending on a later turn. */
  tail: number | null;
}

const LEFT_UNLISTED = 1e-12;

/** The figures that need every turn to the last. */
interface Totals {
  readonly finishing: number | null;
  readonly mean: number | null;
  readonly sd: number | null;
}

const finite = (value: number): number | null => (Number.isFinite(value) ? value : null);

/** What linear equations can say of a lone token's chain, when it was too slow to follow to the end. */
async function eliminated(chain: Chain, race: Race, effort: Effort): Promise<Totals> {
  effort.work = 0;
  const elimination = chain.tokens === 1 ? await Elimination.of(chain, effort) : undefined;
  const chances = elimination?.finishing();
  if (!elimination || !chances || !(chances[chain.start] > LEAST_SURE_CHANCE))
    return { finishing: null, mean: null, sd: null };
  const finishing = race.endsWithin(1, chances[chain.start]);
  if (race.wins.length > 1) return { finishing, mean: null, sd: null };
  const lengths = elimination.gathered(chances);
  const mean = lengths[chain.start] / finishing;
  // Gathering once more gives the mean of T(T + 1) / 2. If the variance is a sliver of that, its digits are gone.
  const variance = (2 * elimination.gathered(lengths)[chain.start]) / finishing - mean - mean ** 2;
  return {
    finishing,
    mean: finite(mean),
    sd: variance > 1e-4 * mean ** 2 ? finite(Math.sqrt(variance)) : null,
  };
}

/** The turns to list, and the chance that is left after them. `later` is the chance after all that were followed. */
function listing(chances: number[], later: number, finishing: number, most: number): [number[], number] {
  let [count, tail] = [chances.length, later];
  while (count > most || (count > 0 && tail + chances[count - 1] < LEFT_UNLISTED * finishing))
    tail += chances[--count];
  return [chances.slice(0, count), tail];
}

function neverEnds(players: number, [from, to]: Band): Figures {
  return {
    finishProbability: 0,
    inBand: { from, to, share: 0 },
    turns: { mean: null, sd: null, min: null, mode: null, median: null, p90: null, p99: null },
    winsBySeat: Array<null>(players).fill(null),
    distribution: [],
    tail: 0,
  };
}

export async function figuresOf(
  chain: Explored,
  { players, maxTurns }: { readonly players: number; readonly maxTurns: number },
  band: Band,
  effort: Effort,
): Promise<Figures> {
  if (chain.fewestSteps === null) return neverEnds(players, band);
  const [race, ledger] = [new Race(players, chain.tokens), new Ledger(players, band)];
  const wanted = Math.max(maxTurns, band[1] <= EXACT_LIMITS.turns ? band[1] : 0);
  const stopped = await follow(chain, race, ledger, wanted, effort);
  const followed = ledger.total;
  const leaps = stopped && canLeap(stopped.chain) ? new Leaps(stopped, race, ledger, effort) : undefined;
  const isWhole = (!stopped || (await leaps?.finish()) === true) && ledger.total > LEAST_SURE_CHANCE;

  const { total, mean, scatter } = ledger;
  const totals = isWhole
    ? { finishing: total, mean, sd: Math.sqrt(scatter / total) }
    : await eliminated(chain, race, effort);
  const finishing = chain.keys.length === chain.reached.length ? 1 : totals.finishing;
  const quantile = (share: number): number | null =>
    finishing &&
    (ledger.turnReaching(share * finishing) ??
      (isWhole && leaps ? leaps.turnReaching(share * finishing) : null));
  // Unless the rest was summed, the tail is a difference, and good only while it is large.
  const later = isWhole ? ledger.later : (finishing ?? NaN) - followed;
  const [distribution, tail] = listing(ledger.chances, later, finishing ?? NaN, maxTurns);
  const hasPeaked = isWhole || (stopped !== undefined && race.stillToEnd(stopped) < ledger.peak);
  return {
    finishProbability: finishing && Math.min(1, finishing),
    inBand: {
      from: band[0],
      to: band[1],
      share: !stopped || band[1] <= ledger.chances.length ? Math.min(1, ledger.inBand) : null,
    },
    turns: {
      mean: totals.mean,
      sd: totals.sd,
      min: Math.ceil(chain.fewestSteps / chain.tokens),
      mode: hasPeaked ? ledger.mode() : null,
      median: quantile(0.5),
      p90: quantile(0.9),
      p99: quantile(0.99),
    },
    winsBySeat: Array.from(ledger.seats, (wins) => (players === 1 ? 1 : isWhole ? wins / total : null)),
    distribution,
    tail: isWhole || tail > 1e-4 * followed ? tail : null,
  };
}
