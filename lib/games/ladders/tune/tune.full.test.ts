import { readText } from "../../../core/files.node";
import { packagePath } from "../../../core/package.node";
import type { Running } from "../../../experiments/model";
import { planTuning, type TuneRequest } from "./plan";
import { tune } from "./tune";

const COURSE = { config: readText(packagePath("data", "ladders", "course.txt")), players: 3, seed: "test" };
const tuned = (request: TuneRequest, running?: Running) => tune(planTuning(request), running);

test.each([
  [8, 0.68],
  [10, 0.83],
  [12, 0.93],
  [15, 0.99],
  [20, 0.95],
])("on %i squares a side, the default search comes within 0.03 of %f", async (size, goal) => {
  const tuning = await tuned({ ...COURSE, size, games: 4_000, bestBoard: false });
  expect(tuning.inBand.share).toBeGreaterThan(goal - 0.03);
  expect(tuning).toMatchObject({
    outOfReach: false,
    bestBoard: null,
    search: { boards: 0 },
  });
  expect(tuning.search.games).toBeLessThanOrEqual(tuning.search.budget);
});

test("by default the best board beats its config, and four children finish within 30 turns nine times in ten", async () => {
  const { inBand, bestBoard } = await tuned({ ...COURSE, size: 12, players: 4, turns: "1..30" });
  expect(bestBoard?.inBand.ci95[0]).toBeGreaterThan(Math.max(0.9, inBand.ci95[1]));
});
