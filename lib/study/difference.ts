// What a change does: every game is played twice from the same seed, without it and with it.
import type { Model, Running } from "../experiments/model";
import { replicate } from "../experiments/replicate";
import { type Change, changesIn, mergePairedTallies, type PairedTally, PairTallier } from "./paired";
import { gamesOfUnits, type Plan, type Playable, playerOf, unitsInChunk } from "./subject";

/** What happened to one measure, built-in or the user's. */
export type DifferenceRow<Name extends string = string> = Change<Name> & { seed: string };

/** The two plans have the same seed, games, units and measures. */
export interface Comparison<Setup, Game> {
  readonly before: Plan<Setup, Game>;
  readonly after: Plan<Setup, Game>;
}

/** A replicate is a unit with all its games, on both sides. */
export function differenceModel<Setup, Game>(
  subject: Playable<Setup, Game>,
): Model<Comparison<Setup, Game>, Record<"figures" | "measures", PairedTally>> {
  return {
    name: `${subject.name}.difference`,
    async run({ before, after }, _seed, units, context) {
      const [playBefore, playAfter] = [before, after].map((plan) => playerOf(subject, plan, context));
      const [figures, measures] = [new PairTallier(), new PairTallier()];
      for (const { index, endsUnit } of gamesOfUnits(before, units)) {
        const [earlier, later] = [await playBefore(index), await playAfter(index)];
        earlier.forEach((result, at) => {
          figures.add(result.figures, later[at].figures, result.group);
          measures.add(result.values, later[at].values, result.group);
        });
        if (!endsUnit) continue;
        figures.endUnit();
        measures.endUnit();
      }
      return { figures: figures.result(), measures: measures.result() };
    },
    merge: (earlier, later) => ({
      figures: mergePairedTallies(earlier.figures, later.figures),
      measures: mergePairedTallies(earlier.measures, later.measures),
    }),
    chunkSize: ({ before, after }) =>
      Math.min(unitsInChunk(subject, before), unitsInChunk(subject, after)) / 2,
  };
}

/** A row for each built-in measure, then one for each of the user's. */
export async function difference<Setup, Game>(
  subject: Playable<Setup, Game>,
  comparison: Comparison<Setup, Game>,
  running?: Running,
): Promise<DifferenceRow[]> {
  const { seed, units } = comparison.before;
  const job = { parameters: comparison, seed, replicates: units };
  const { figures, measures } = await replicate(differenceModel(subject), job, running);
  return [figures, measures].flatMap(changesIn).map((change) => ({ ...change, seed }));
}
