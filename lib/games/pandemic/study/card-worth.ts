// What each action card is worth: the same seed is played with it, and again with it dealt as a blank.
import type { Model, Running } from "../../../experiments/model";
import { summariesOf } from "../../../experiments/replicate";
import { withInterval } from "../../../stats/intervals";
import { addValue, meanOf, momentsOf } from "../../../stats/moments";
import { playOutPausing } from "../policies/play-out";
import type { Aim } from "../scenario";
import { playsOf } from "./finished-game";
import { withGameProgress } from "./progress";
import { planOf, type Request } from "./request";
import { gamesInChunk, policyOf, scenarioOf, seedOfGame, type Setup } from "./setup";

export type CardRow = {
  card: string;
  aim: Aim;
  seed: string;
  games: number;
  /** How often it is played in a game, on average. */
  plays: number;
  /** Final PI with the card, less final PI without it. */
  worth: number | null;
  worthLow: number | null;
  worthHigh: number | null;
};

/** A game with every card has the plays of each. Any other has the place of the card that it was played without. */
type GameResult = { pi: number; plays: number[] } | { pi: number; without: number };

/** A replicate is one game. Each seed is played first with every card, and then without each card in turn. */
export const cardWorthModel: Model<Setup, GameResult[]> = {
  name: "pandemic.cardWorth",
  chunkSize: gamesInChunk,
  async run(setup, studySeed, { from, to }, context) {
    const [scenario, policy] = [scenarioOf(setup.scenarioText), policyOf(setup.policy, context.plugins)];
    const names = scenario.actions.map(({ name }) => name);
    const gamesPerSeed = 1 + names.length;
    const results: GameResult[] = [];
    for (let index = from; index < to; index++) {
      const seed = seedOfGame(studySeed, Math.floor(index / gamesPerSeed));
      const without = (index % gamesPerSeed) - 1;
      const game = await playOutPausing(context, scenario, seed, policy, { without: names[without] });
      const { pi } = game;
      results.push(without < 0 ? { pi, plays: names.map((name) => playsOf(game, name)) } : { pi, without });
    }
    return results;
  },
  merge: (earlier, later) => earlier.concat(later),
};

/** One row for each action card, the most valuable first. */
export async function cardWorth(request: Request, running: Running = {}): Promise<CardRow[]> {
  const plan = planOf(request, running);
  const { setup, seed, games } = plan;
  const { actions } = scenarioOf(setup.scenarioText);
  const job = { parameters: setup, seed, replicates: games * (1 + actions.length) };
  const chunks = summariesOf(cardWorthModel, [job], withGameProgress(running, [plan], job.replicates));
  const cards = actions.map(({ name, aim }) => ({ name, aim, plays: 0, worth: momentsOf() }));
  let piWithEveryCard = 0;
  for await (const { summary: results } of chunks) {
    for (const result of results) {
      if ("without" in result) addValue(cards[result.without].worth, piWithEveryCard - result.pi);
      else {
        piWithEveryCard = result.pi;
        result.plays.forEach((plays, at) => (cards[at].plays += plays));
      }
    }
  }
  const rows = cards.map(({ name, aim, plays, worth }) => {
    const { mean, ci95 } = meanOf(worth);
    return { card: name, aim, seed, games, plays: plays / games, ...withInterval("worth", mean, ci95) };
  });
  return rows.sort((a, b) => (b.worth ?? 0) - (a.worth ?? 0));
}
