// Means with their intervals, for one plan or for each of a sweep's.
import type { Row } from "../core/rows";
import type { Model, Running } from "../experiments/model";
import { replicateAll } from "../experiments/replicate";
import { refuseClash } from "./measures";
import { gamesOfUnits, type Plan, playerOf, type Subject, type Totals, unitsInChunk } from "./subject";
import { estimateColumns, mergeTallies, Tallier } from "./tally";
import type { SweepPlan } from "./vary";

/** A replicate is a unit with all its games. */
export function totalsModel<Setup, Game, Extras>(
  subject: Subject<Setup, Game, Extras>,
): Model<Plan<Setup, Game>, Totals<Extras>> {
  const { extras: counter } = subject;
  return {
    name: `${subject.name}.totals`,
    async run(plan, _seed, units, context) {
      const play = playerOf(subject, plan, context);
      const [figures, measures] = [new Tallier(subject.rawSums), new Tallier()];
      let extras: Extras | undefined;
      for (const { index, endsUnit } of gamesOfUnits(plan, units)) {
        const results = await play(index);
        for (const result of results) {
          figures.add(result.figures, result.group);
          measures.add(result.values, result.group);
        }
        if (counter) {
          const counted = counter.of(results.map(({ game }) => game).filter((game) => game !== undefined));
          extras = extras === undefined ? counted : counter.merge(extras, counted);
        }
        if (!endsUnit) continue;
        figures.endUnit();
        measures.endUnit();
      }
      return { figures: figures.result(), measures: measures.result(), extras: extras as Extras };
    },
    merge: (earlier, later) => ({
      figures: mergeTallies(earlier.figures, later.figures),
      measures: mergeTallies(earlier.measures, later.measures),
      extras: counter ? counter.merge(earlier.extras, later.extras) : earlier.extras,
    }),
    chunkSize: (plan) => unitsInChunk(subject, plan),
  };
}

/** What each plan's games add up to. A game builds its `simulate` on this. */
export function totalsOf<Setup, Game, Extras>(
  subject: Subject<Setup, Game, Extras>,
  plans: readonly Plan<Setup, Game>[],
  running?: Running,
): Promise<Totals<Extras>[]> {
  const jobs = plans.map((plan) => ({ parameters: plan, seed: plan.seed, replicates: plan.units }));
  return replicateAll(totalsModel(subject), jobs, running);
}

/** One flat row for each combination: the values that were varied, the user's measures, and then the game's own. */
export async function sweep<Setup, Game, Extras>(
  subject: Subject<Setup, Game, Extras>,
  { combinations, plans }: SweepPlan<Plan<Setup, Game>>,
  running?: Running,
): Promise<Row[]> {
  refuseClash(plans[0].measures, Object.keys(combinations[0]));
  return (await totalsOf(subject, plans, running)).map((totals, at) => ({
    ...combinations[at],
    ...estimateColumns(totals.measures),
    ...subject.estimateRow(plans[at], totals),
  }));
}

/** One flat row, in which each estimate `x` has `xLow` and `xHigh`. */
export async function estimate<Setup, Game, Extras>(
  subject: Subject<Setup, Game, Extras>,
  plan: Plan<Setup, Game>,
  running?: Running,
): Promise<Row> {
  return (await sweep(subject, { combinations: [{}], plans: [plan] }, running))[0];
}
