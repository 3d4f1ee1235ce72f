// A population search for the candidate with the best score, where a score is the noisy mean of some games.
import { Chance } from "../core/chance";
import { type Running, stage } from "./model";

/** What to search among, and how to try it out. */
export interface Space<Candidate> {
  /** Tried first, before any random ones. */
  readonly given: readonly Candidate[];
  /** With fewer games than this, getting a candidate ready would cost more than playing it. */
  readonly leastGames: number;
  random(chance: Chance): Candidate;
  /** Something like `parent`. It may borrow from the `others` that have survived. */
  vary(parent: Candidate, others: readonly Candidate[], chance: Chance): Candidate;
  /** The same for two candidates that play alike. */
  key(candidate: Candidate): string;
  /** Each candidate's mean score over `games` games. Higher is better. */
  score(candidates: readonly Candidate[], games: number, seed: string, running: Running): Promise<number[]>;
}

export interface Found<Candidate> {
  /** The best first. Their scores were chosen for being high, so measure them afresh. */
  readonly best: Candidate[];
  /** How many different candidates were tried. */
  readonly tried: number;
  /** Never more than the budget. */
  readonly games: number;
}

interface Entry<Candidate> {
  readonly candidate: Candidate;
  games: number;
  total: number;
}

/** Shares of the budget. What is left goes to the finals. */
const FIRST_ROUND_SHARE = 0.1;
const BREEDING_SHARE = 0.75;
const SURVIVORS = 10;
const CHILDREN = 30;
/** Later candidates differ less, so telling them apart takes this many times the games. */
const GROWTH = 4;
/** Attempts at a new candidate are limited, because a small space runs out of them. */
const ATTEMPTS_FOR_EACH = 10;
/** Keeps memory small whatever the budget: past this, more games go to each candidate. */
const MOST_IN_FIRST_ROUND = 2_000;

class Population<Candidate> {
  /** The best first. */
  entries: Entry<Candidate>[] = [];
  games: number = 0;
  private rounds: number = 0;
  private readonly seen: Set<string> = new Set();

  constructor(
    private readonly space: Space<Candidate>,
    private readonly budget: number,
    private readonly seed: string,
    private readonly running: Running,
  ) {}

  get tried(): number {
    return this.seen.size;
  }

  /** Adds up to `count` candidates that have not been tried, and says whether there were any. */
  addCandidates(count: number, make: () => Candidate): boolean {
    const before = this.entries.length;
    for (let left = count * ATTEMPTS_FOR_EACH; left > 0 && this.entries.length < before + count; left--) {
      const candidate = make();
      const key = this.space.key(candidate);
      if (!this.seen.has(key)) this.entries.push({ candidate, games: 0, total: 0 });
      this.seen.add(key);
    }
    return this.entries.length > before;
  }

  /** Survivors play again with the newcomers, on the same new dice, so that one lucky round does not last. */
  async playRound(games: number, keep: number): Promise<void> {
    const { entries, budget } = this;
    const [before, after] = [this.games, this.games + games * entries.length];
    const scores = await this.space.score(
      entries.map((entry) => entry.candidate),
      games,
      `${this.seed}/${this.rounds++}`,
      stage(this.running, before / budget, after / budget),
    );
    entries.forEach((entry, at) => {
      entry.games += games;
      entry.total += games * scores[at];
    });
    this.games = after;
    this.entries = entries.sort((a, b) => b.total / b.games - a.total / a.games).slice(0, keep);
  }
}

/**
 * Tries random candidates, breeds from the best for as long as the budget of games lasts, then plays off the
 * survivors and gives the best `keep`. The same seed gives the same result wherever it runs.
 */
export async function search<Candidate>(
  space: Space<Candidate>,
  { budget, seed, keep }: { readonly budget: number; readonly seed: string; readonly keep: number },
  running: Running = {},
): Promise<Found<Candidate>> {
  const chance = new Chance(seed, "search");
  const population = new Population(space, budget, seed, running);
  const wanted = Math.max(
    space.leastGames,
    Math.sqrt(budget) / 10,
    (FIRST_ROUND_SHARE * budget) / MOST_IN_FIRST_ROUND,
  );
  const games = Math.ceil(Math.min(wanted, budget / (2 * SURVIVORS)));

  const given = [...space.given];
  const firstRoundSize = Math.max(SURVIVORS, Math.floor((FIRST_ROUND_SHARE * budget) / games));
  population.addCandidates(firstRoundSize, () => given.shift() ?? space.random(chance));
  if (population.tried > 1) await population.playRound(games, SURVIVORS);

  for (const limit = (FIRST_ROUND_SHARE + BREEDING_SHARE) * budget; ;) {
    const each = Math.round(games * (1 + (GROWTH - 1) * (population.games / limit) ** 2));
    const parents = population.entries.map((entry) => entry.candidate);
    const room = Math.floor((limit - population.games) / each) - parents.length;
    // The better of two draws, so that the best breed most.
    const parent = (): Candidate =>
      parents[Math.min(chance.below(parents.length), chance.below(parents.length))];
    if (!population.addCandidates(Math.min(CHILDREN, room), () => space.vary(parent(), parents, chance)))
      break;
    await population.playRound(each, SURVIVORS);
  }

  const finals = Math.min(budget - population.games, (1 - FIRST_ROUND_SHARE - BREEDING_SHARE) * budget);
  for (const left of [Math.max(keep, SURVIVORS / 2), keep]) {
    const each = Math.floor(finals / 2 / population.entries.length);
    if (each > 0 && population.entries.length > 1) await population.playRound(each, left);
  }
  running.onProgress?.(1);
  const best = population.entries.slice(0, keep).map((entry) => entry.candidate);
  return { best, tried: population.tried, games: population.games };
}
