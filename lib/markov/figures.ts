import type { Band } from "./band";
import type { Chain, Searched } from "./chain";
import { type Effort, CHAIN_LIMITS, LEAST_SURE_CHANCE } from "./effort";
import { Elimination } from "./eliminate";
import { canSquare, follow } from "./follow";
import { SlowTail } from "./slow-tail";
import { Lengths } from "./lengths";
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

/** The distribution stops once this share of the finishing probability is left. */
const LEFT_UNLISTED = 1e-12;

/** The figures that depend on every turn, however late. */
interface Totals {
  readonly finishing: number | null;
  readonly mean: number | null;
  readonly sd: number | null;
}

const finite = (value: number): number | null => (Number.isFinite(value) ? value : null);

/** For chains that were too slow to follow to the end. It works only if each chain has one seat. */
async function totalsByElimination(chains: readonly Chain[], race: Race, effort: Effort): Promise<Totals> {
  const unknown = { finishing: null, mean: null, sd: null };
  // Elimination has a budget of its own.
  effort.work = 0;
  const solved = [];
  for (const chain of chains) {
    const elimination = chain.seats === 1 ? await Elimination.of(chain, effort) : undefined;
    if (!elimination) return unknown;
    const chances = elimination.finishing();
    solved.push({ chain, elimination, chances, inPlay: 1, finishes: chances[chain.start] ?? 0 });
  }
  if (!solved.some(({ finishes }) => finishes > LEAST_SURE_CHANCE)) return unknown;
  const finishing = race.endsWithin(solved);
  if (race.wins.length > 1) return { finishing, mean: null, sd: null };
  const [{ chain, elimination, chances }] = solved;
  const remaining = elimination.expectedSum(chances);
  const mean = remaining[chain.start] / finishing;
  // A second sum gives the mean of T(T + 1) / 2. If the variance is tiny beside that, its digits are lost.
  const variance = (2 * elimination.expectedSum(remaining)[chain.start]) / finishing - mean - mean ** 2;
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

/**
 * A game's length and wins. `given` is one chain that follows every seat; or, if the players do not affect each other,
 * a one-seat chain that they all share, or a list with one for each.
 */
export async function figuresOf(
  given: Searched | readonly Searched[],
  { players, maxTurns }: { readonly players: number; readonly maxTurns: number },
  band: Band,
  effort: Effort,
): Promise<Figures> {
  const copies: readonly Searched[] = "seats" in given ? Array(players / given.seats).fill(given) : given;
  const chains = [...new Set(copies)];
  const fewestSteps = Math.min(...chains.map((chain) => chain.fewestSteps ?? Infinity));
  if (fewestSteps === Infinity) return neverEnds(players, band);
  const race = new Race(
    players,
    copies.map((chain) => chains.indexOf(chain)),
  );
  const lengths = new Lengths(players, band);
  const wanted = Math.max(maxTurns, band[1] <= CHAIN_LIMITS.turns ? band[1] : 0);
  const stopped = await follow(chains, race, lengths, wanted, effort);
  const followed = lengths.total;
  const slowTail = stopped?.every(canSquare) ? new SlowTail(stopped, race, lengths, effort) : undefined;
  const isComplete = (!stopped || (await slowTail?.finish()) === true) && lengths.total > LEAST_SURE_CHANCE;

  const { total, mean, squaredDeviations } = lengths;
  const totals = isComplete
    ? { finishing: total, mean, sd: Math.sqrt(squaredDeviations / total) }
    : await totalsByElimination(chains, race, effort);
  const finishing = chains.some((chain) => chain.alwaysEnds) ? 1 : totals.finishing;
  const quantile = (share: number): number | null => {
    if (!finishing) return finishing;
    const turn = lengths.turnReaching(share * finishing);
    return turn ?? (isComplete && slowTail ? slowTail.turnReaching(share * finishing) : null);
  };
  // Unless the later turns were summed, the tail comes from a subtraction, and is accurate only if it is large.
  const later = isComplete ? lengths.later : (finishing ?? NaN) - followed;
  const [distribution, tail] = listing(lengths.chances, later, finishing ?? NaN, maxTurns);
  const hasPeaked = isComplete || (stopped !== undefined && race.stillToEnd(stopped) < lengths.peak);
  return {
    finishProbability: finishing && Math.min(1, finishing),
    inBand: {
      from: band[0],
      to: band[1],
      share: !stopped || band[1] <= lengths.chances.length ? Math.min(1, lengths.inBand) : null,
    },
    turns: {
      mean: totals.mean,
      sd: totals.sd,
      min: Math.ceil(fewestSteps / chains[0].seats),
      mode: hasPeaked ? lengths.mode() : null,
      median: quantile(0.5),
      p90: quantile(0.9),
      p99: quantile(0.99),
    },
    winsBySeat: Array.from(lengths.seats, (wins) => (players === 1 ? 1 : isComplete ? wins / total : null)),
    distribution,
    tail: isComplete || tail > 1e-4 * followed ? tail : null,
  };
}
