import { planOf, type SimulateRequest } from "../study/plan";
import { simulate } from "../study/simulate";
import type { Summary } from "../study/summary";

/** The same study with `count` different seeds. */
export async function studies(request: SimulateRequest, count: number) {
  const summaries: Summary[] = [];
  for (let seed = 0; seed < count; seed++)
    summaries.push(await simulate(planOf({ ...request, seed: `study ${seed}` })));
  return summaries;
}
