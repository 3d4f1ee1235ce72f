import { screenOf } from "../../../core/screen";
import { planOf } from "../study/plan";
import { simulate } from "../study/simulate";
import { rowOf } from "../study/sweep";
import { COURSE } from "../testing/cases";
import { summaryText } from "./summary-text";
import { sweepText } from "./sweep-text";

const summaryOf = (games: number) => simulate(planOf({ config: COURSE, seed: "a", games, boards: 1 }));

test("a summary fits a narrow terminal", async () => {
  const lines = summaryText(await summaryOf(200), screenOf(54), true).split("\n");
  expect(lines.filter((line) => line.length > 54)).toEqual([]);
  expect(lines.some((line) => line.includes("█".repeat(20)))).toBe(true);
});

test("the interval of a mean length is not shown below one turn", async () => {
  const summary = await summaryOf(2);
  summary.turns.ci95 = [-40, 160];
  expect(summaryText(summary, screenOf(), true)).toMatch(/Mean turns .* 1\.0 to 160\.0/);
});

test("a long tail marks the mean, and brings the median's interval", async () => {
  const usual = await summaryOf(200);
  const marked = {
    ...usual,
    turns: { ...usual.turns, median: 67, medianCi95: [65, 70] as [number, number], longTail: true },
  };
  const text = summaryText(marked, screenOf(200), true);
  expect(text).toMatch(/^Mean turns .* \*$/m);
  expect(text).toMatch(/^\* Long tail: .* 67 turns \(95% interval: 65 to 70\)\.$/m);

  const rows = [usual, marked].map((summary, at) => ({ die: 6 - 2 * at, ...rowOf(summary) }));
  const table = (count: number) =>
    sweepText(rows.slice(0, count), ["die"], [planOf({ config: COURSE })], screenOf(200));
  expect(table(2)).toMatch(/^ +6 [^*(]+\n +4 .* \* \S+ ±\S+ +67 \(65 to 70\) .*\n\n\* Long tail: /m);
  expect(summaryText(usual, screenOf(200), true) + table(1)).not.toMatch(/\*|Long tail/);
});
