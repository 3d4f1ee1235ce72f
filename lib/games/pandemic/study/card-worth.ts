// What each action card is worth: the same seed is played with it, and again with it dealt as a blank.
import type { Model, Running } from "../../../experiments/model";
import { replicate } from "../../../experiments/replicate";
import { withInterval } from "../../../stats/intervals";
import { meanOf, mergeMoments, type Moments, momentsOf } from "../../../stats/moments";
import { playOutPausing } from "../policies/policy";
import type { Aim } from "../scenario";
import { playsOf } from "./finished-game";
import { planOf, type Request } from "./request";
import { modelOf, scenarioOf, type Setup } from "./setup";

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

interface CardTally {
  plays: number;
  worth: Moments;
}

export const cardWorthModel: Model<Setup, CardTally[]> = modelOf<CardTally[]>({
  name: "pandemic.cardWorth",
  chunkSize: () => 1,
  async one(scenario, seed, policy, context) {
    const game = await playOutPausing(context, scenario, seed, policy);
    const cards: CardTally[] = [];
    for (const { name } of scenario.actions) {
      const { pi } = await playOutPausing(context, scenario, seed, policy, { without: name });
      cards.push({ plays: playsOf(game, name), worth: momentsOf([game.pi - pi]) });
    }
    return cards;
  },
  merge: (earlier, later) =>
    earlier.map(({ plays, worth }, at) => ({
      plays: plays + later[at].plays,
      worth: mergeMoments(worth, later[at].worth),
    })),
});

/** One row for each action card, the most valuable first. */
export async function cardWorth(request: Request, running: Running = {}): Promise<CardRow[]> {
  const { setup, seed, games } = planOf(request, running);
  const { actions } = scenarioOf(setup.scenarioText);
  const cards = await replicate(cardWorthModel, { parameters: setup, seed, replicates: games }, running);
  const rows = cards.map(({ plays, worth }, at) => {
    const { name, aim } = actions[at];
    const { mean, ci95 } = meanOf(worth);
    return { card: name, aim, seed, games, plays: plays / games, ...withInterval("worth", mean, ci95) };
  });
  return rows.sort((a, b) => (b.worth ?? 0) - (a.worth ?? 0));
}
