import type { Running } from "../../../experiments/model";
import { totalsOf } from "../../../study/estimate";
import { measuresField } from "../../../study/tally";
import type { Simulation } from "../results";
import type { StudyPlan } from "./plan";
import { finishedIn, subject } from "./subject.node";

export async function simulate(plan: StudyPlan, running?: Running): Promise<Simulation> {
  const { seed, games, setup } = plan;
  const [totals] = await totalsOf(subject, [plan], running);
  const { measures = {} } = measuresField([...totals.figures, ...totals.measures]);
  const wins = setup.seats.map((_, seat) => measures[`seat${seat + 1}Wins`]);
  const finished = finishedIn(totals);
  return {
    seed,
    games,
    finished,
    unfinished: games - finished,
    measures,
    winsBySeat: wins.map(({ mean }) => mean),
    winsBySeatCi95: wins.map(({ ci95 }) => ci95),
  };
}
