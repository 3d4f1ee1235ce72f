// What each state leads to under best play: the columns that follow a row's `choice`.
import type { Running } from "../../../experiments/model";
import { endMeans } from "../../../markov/end-means";
import type { BestRow } from "../results";
import type { Decided } from "./best.node";

export type Prospects = Pick<BestRow, "winChance" | "drawChance" | "expected">;

/** Gives the prospects of the `best` seat that chooses in a state. */
export async function prospectsOf(
  { rules, process, strategy, marks, bestSeats, winners, figures, payoffs }: Decided,
  running: Running,
): Promise<(state: number) => Prospects> {
  const sideAt = (state: number): number => bestSeats.indexOf(marks[state]);
  const canDraw = rules.players > 1 && winners.includes(null);
  // Here the payoffs are the chances of winning already.
  if (payoffs && !canDraw && !figures) return (state) => ({ winChance: payoffs[sideAt(state)][state] });

  const wanted: ((end: number) => number)[] = [];
  /** Asks for the mean of something of the result, and gives its place among the means. */
  const ask = (ofResult: (at: number) => number): number =>
    wanted.push((end) => ofResult(marks[end] - 1)) - 1;
  const wins = bestSeats.map((seat) => ask((at) => Number(winners[at] === seat)));
  const draws = canDraw ? ask((at) => Number(winners[at] === null)) : undefined;
  // The equations take nothing negative, so gains and losses are summed apart.
  const sums = figures && {
    gains: ask((at) => Math.max(0, figures[at])),
    losses: ask((at) => Math.max(0, -figures[at])),
    ends: ask(() => 1),
  };
  const means = await endMeans(process, strategy, wanted, running);
  return (state) => {
    const mean = (place: number): number => means[place][state];
    const prospects: Prospects = { winChance: Math.min(1, mean(wins[sideAt(state)])) };
    if (draws !== undefined) prospects.drawChance = Math.min(1, mean(draws));
    if (sums)
      prospects.expected =
        mean(sums.ends) > 0 ? (mean(sums.gains) - mean(sums.losses)) / mean(sums.ends) : null;
    return prospects;
  };
}
