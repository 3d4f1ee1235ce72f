import { simulate } from "../study/simulate";
import { STANDARD } from "../testing/small";
import { POLICIES } from "./choose";
import type { Policy } from "./policy";

const outcomesOf = (policy: string | Policy, games: number) =>
  simulate({ scenario: STANDARD, policy, games, seed: "balance" });

test("skill decides, and a typical game lasts 30 to 60 days", async () => {
  const results = [];
  for (const policy of Object.keys(POLICIES)) results.push(await outcomesOf(policy, 100));
  const [idle, random, greedy, planner] = results;
  expect(idle.won).toBe(0);
  expect(idle.lost).toBeGreaterThanOrEqual(90);
  expect(random.won).toBeLessThanOrEqual(15);
  expect(greedy.winRate.ci95[0]).toBeGreaterThan(random.winRate.ci95[1]);
  expect(greedy.winRate.ci95[1]).toBeLessThan(planner.winRate.ci95[0]);
  expect(planner.won).toBeGreaterThanOrEqual(60);
  expect(planner.won).toBeLessThanOrEqual(95);
  for (const { days } of results) {
    expect(days.median).toBeGreaterThanOrEqual(30);
    expect(days.median).toBeLessThanOrEqual(60);
  }
});
