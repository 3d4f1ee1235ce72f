// A game whose means are known exactly. Each unit has a coin, whose bias is uniform within `spread` of `bias`.
import { Chance } from "../../core/chance";
import { type Measures, checkMeasures } from "../measures";
import type { Plan, Subject } from "../subject";
import { estimateColumns } from "../tally";

export interface Coins {
  bias: number;
  spread: number;
  units: number;
}

export interface Toss {
  index: number;
  heads: boolean;
  /** The unit's bias plus a die, so its mean is `bias` + 3.5. */
  score: number;
}

export const coins: Subject<Coins, Toss> = {
  name: "coins",
  open({ bias, spread, units }, seed) {
    const [mint, toss] = [new Chance(seed, "coin"), new Chance(seed, "toss")];
    return (index) => {
      const own = bias + spread * (2 * mint.select(index % units).uniform() - 1);
      const heads = toss.select(index).uniform() < own;
      const game = { index, heads, score: own + toss.roll(6) };
      return [{ row: { game: index, heads }, figures: { headsRate: heads }, game }];
    };
  },
  gamesInChunk: () => 50,
  describe: ({ game }) => `game ${game}`,
  estimateRow: ({ games, seed }, { figures }) => ({ ...estimateColumns(figures), games, seed }),
};

export function coinPlan(
  request: Partial<Coins> & { seed?: string; games?: number; measures?: Measures<Toss> },
): Plan<Coins, Toss> {
  const { seed = "a", games = 200, units = games, bias = 0.5, spread = 0 } = request;
  const measures = checkMeasures(request.measures, [], ["games", "seed"]);
  return { setup: { bias, spread, units }, seed, games, units, measures };
}
