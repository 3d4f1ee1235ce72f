// Progress is reported after each chunk, and a chunk of a large scenario's games can take half a minute. Smaller chunks
// would group the sums differently, and change the last digits of seeded results. So the chunks stay as they are, and
// each is run one game at a time, which adds the same numbers in the same order.
import { inline } from "../../../experiments/inline";
import type { Chunk, Executor, Model, Running } from "../../../experiments/model";
import type { Plan } from "./request";
import { scenarioOf } from "./setup";

/** Countries × days. The standard scenario has 1,200, and at this many a chunk of `planner` takes about a second. */
const LARGE_SCENARIO = 10_000;

function isLarge({ setup }: Plan): boolean {
  const { countries, settings } = scenarioOf(setup.scenarioText);
  return countries.length * settings.lastDay >= LARGE_SCENARIO;
}

function gameByGame(executor: Executor, onGame: () => void): Executor {
  return {
    get width() {
      return executor.width;
    },
    plugins: executor.plugins,
    async run<Parameters, Summary>(
      model: Model<Parameters, Summary>,
      chunk: Chunk<Parameters>,
      signal: AbortSignal,
    ): Promise<Summary> {
      const runGame = async (index: number): Promise<Summary> => {
        const summary = await executor.run(
          model,
          { ...chunk, range: { from: index, to: index + 1 } },
          signal,
        );
        onGame();
        return summary;
      };
      const { from, to } = chunk.range;
      let summary: Summary = await runGame(from);
      for (let index = from + 1; index < to; index++) summary = model.merge(summary, await runGame(index));
      return summary;
    },
  };
}

/**
 * How to run these plans so that, if any has a large scenario, progress is reported after each game. `replicates` is
 * how many the study has in all, if that is not one for each game of each plan.
 */
export function withGameProgress(
  running: Running,
  plans: readonly Plan[],
  replicates: number = plans.length * plans[0].games,
): Running {
  const { executor = inline(), onProgress, signal } = running;
  if (!onProgress || !plans.some(isLarge)) return running;
  let played = 0;
  return { executor: gameByGame(executor, () => onProgress(++played / replicates)), signal };
}
