import { contextOf } from "../../../../experiments/inline";
import { gamesInChunk, parametersOf, type Plan } from "../../study/plan";
import { simulation, type Totals } from "../../study/simulate";
import { summarise, type Summary } from "../../study/summary";

const FIRST_ANSWER_MILLISECONDS = 15;
const MILLISECONDS_BETWEEN_ANSWERS = 120;

/**
 * Summaries of more and more of the plan's games; the last is `simulate`'s. Chunks begin at one replicate and
 * grow, since nothing tells beforehand how slow a game is. The clock decides only when to give a summary.
 */
export async function* refineEstimate(plan: Plan, signal?: AbortSignal): AsyncGenerator<Summary> {
  const [model, parameters, context] = [simulation(), parametersOf(plan), contextOf([], signal)];
  const replicates = plan.boards > 1 ? plan.boards : plan.games;
  const largest = (gamesInChunk(parameters) * replicates) / plan.games;
  let due = performance.now() + FIRST_ANSWER_MILLISECONDS;
  let total: Totals | undefined;
  for (let from = 0; from < replicates;) {
    await context.pause();
    const to = Math.min(replicates, from + Math.max(1, Math.floor(Math.min(largest, from / 3))));
    const tally = await model.run(parameters, plan.setup.seed, { from, to }, context);
    total = total ? model.merge(total, tally) : tally;
    from = to;
    if (to < replicates && performance.now() < due) continue;
    yield summarise({ ...plan, games: total.inBand.size, boards: Math.min(plan.boards, to) }, total);
    due = performance.now() + MILLISECONDS_BETWEEN_ANSWERS;
  }
}
