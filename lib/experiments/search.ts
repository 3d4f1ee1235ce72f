// A population search for the candidate with the best score, where a score is the noisy mean of some games.
import { Chance } from "../core/chance";
import { contextOf } from "./inline";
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

/** Shares of the budget. The rest goes to the finals among the survivors. */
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
  private readonly chance: Chance;

  constructor(
    private readonly space: Space<Candidate>,
    private readonly budget: number,
    private readonly seed: string,
    private readonly running: Running,
  ) {
    this.chance = new Chance(seed, "search");
  }

  get tried(): number {
    return this.seen.size;
  }

  /** Tries the given candidates, and then random ones. */
  async playFirstRound(games: number): Promise<void> {
    const { space, budget, chance } = this;
    const given = [...space.given];
    const count = Math.max(SURVIVORS, Math.floor((FIRST_ROUND_SHARE * budget) / games));
    await this.addCandidates(count, () => given.shift() ?? space.random(chance));
    if (this.tried > 1) await this.playRound(games, SURVIVORS);
  }

  /** Adds variations of the survivors, a round at a time, until its share of the budget or new candidates run out. */
  async breed(firstGames: number): Promise<void> {
    const { space, chance } = this;
    const limit = (FIRST_ROUND_SHARE + BREEDING_SHARE) * this.budget;
    for (;;) {
      const games = Math.round(firstGames * (1 + (GROWTH - 1) * (this.games / limit) ** 2));
      const parents = this.entries.map((entry) => entry.candidate);
      const affordable = Math.floor((limit - this.games) / games) - parents.length;
      const makeChild = (): Candidate => {
        // The better of two draws, so that the best breed most.
        const parent = parents[Math.min(chance.below(parents.length), chance.below(parents.length))];
        return space.vary(parent, parents, chance);
      };
      if (!(await this.addCandidates(Math.min(CHILDREN, affordable), makeChild))) return;
      await this.playRound(games, SURVIVORS);
    }
  }

  /** Two rounds among the survivors, which leave the best `keep`. */
  async playFinals(keep: number): Promise<void> {
    const { budget } = this;
    const allowed = Math.min(budget - this.games, (1 - FIRST_ROUND_SHARE - BREEDING_SHARE) * budget);
    for (const left of [Math.max(keep, SURVIVORS / 2), keep]) {
      const games = Math.floor(allowed / 2 / this.entries.length);
      if (games > 0 && this.entries.length > 1) await this.playRound(games, left);
    }
  }

  /** Adds up to `count` candidates that have not been tried, and says whether there were any. */
  private async addCandidates(count: number, make: () => Candidate): Promise<boolean> {
    const context = contextOf([], this.running.signal);
    const before = this.entries.length;
    for (let left = count * ATTEMPTS_FOR_EACH; left > 0 && this.entries.length < before + count; left--) {
      const candidate = make();
      const key = this.space.key(candidate);
      if (!this.seen.has(key)) this.entries.push({ candidate, games: 0, total: 0 });
      this.seen.add(key);
      if (context.due()) await context.pause();
    }
    return this.entries.length > before;
  }

  /** Survivors play again with the newcomers, on the same new dice, so that one lucky round does not last. */
  private async playRound(games: number, keep: number): Promise<void> {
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

/** How many games each candidate plays in the first round. */
function firstRoundGames(leastGames: number, budget: number): number {
  const toLimitCandidates = (FIRST_ROUND_SHARE * budget) / MOST_IN_FIRST_ROUND;
  const wanted = Math.max(leastGames, Math.sqrt(budget) / 10, toLimitCandidates);
  return Math.ceil(Math.min(wanted, budget / (2 * SURVIVORS)));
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
  const population = new Population(space, budget, seed, running);
  const games = firstRoundGames(space.leastGames, budget);
  await population.playFirstRound(games);
  await population.breed(games);
  await population.playFinals(keep);
  running.onProgress?.(1);
  const best = population.entries.slice(0, keep).map((entry) => entry.candidate);
  return { best, tried: population.tried, games: population.games };
}
