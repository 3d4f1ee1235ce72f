// Each case repeats a study on 400 seeds. If the true coverage is 95%, the count's sd is 1.1 points.
import { difference } from "./difference";
import { estimate } from "./estimate";
import { coinPlan, coins, type Toss } from "./testing/coins";

const STUDIES = 400;
const measures = {
  score: (toss: Toss) => 1e9 + toss.score,
  isHeads: (toss: Toss) => (toss.index % 7 === 0 ? null : toss.heads),
  prize: (toss: Toss) => (toss.heads ? 10 : 0),
};

/** `study` gives, for each measure, the low end, the exact value and the high end. */
async function coverage(study: (seed: string) => Promise<unknown[][]>) {
  const covered: number[] = [];
  for (let seed = 0; seed < STUDIES; seed++) {
    ((await study(String(seed))) as number[][]).forEach(([low, exact, high], at) => {
      covered[at] = (covered[at] ?? 0) + Number(low <= exact && exact <= high);
    });
  }
  return covered.map((count) => count / STUDIES);
}

function expectAbout95(shares: number[]) {
  expect(Math.min(...shares)).toBeGreaterThanOrEqual(0.92);
  expect(Math.max(...shares)).toBeLessThanOrEqual(0.98);
}

describe.each([
  ["independent games", { games: 150, spread: 0.3 }],
  ["games in units that differ", { games: 310, units: 25, spread: 0.3 }],
])("with %s", (_, design) => {
  test("a measure's interval covers its exact mean about 95% of the time", async () => {
    const shares = await coverage(async (seed) => {
      const row = await estimate(coins, coinPlan({ ...design, seed, bias: 0.4, measures }));
      return [
        [row.scoreLow, 1e9 + 3.9, row.scoreHigh],
        [row.isHeadsLow, 0.4, row.isHeadsHigh],
      ];
    });
    expectAbout95(shares);
  });

  test("a difference's interval covers the exact change about 95% of the time", async () => {
    const shares = await coverage(async (seed) => {
      // The spread changes too, so the effect differs from unit to unit.
      const before = coinPlan({ ...design, seed, bias: 0.4, measures });
      const after = coinPlan({ ...design, seed, bias: 0.5, spread: 0, measures });
      const exact = [0.1, 0.1, 0.1, 1];
      const rows = await difference(coins, { before, after });
      return rows.map(({ changeLow, changeHigh }, at) => [changeLow, exact[at], changeHigh]);
    });
    expectAbout95(shares);
  });
});

test("a change so rare that most studies see none is still covered", async () => {
  const [share] = await coverage(async (seed) => {
    const [before, after] = [0.5, 0.505].map((bias) => coinPlan({ seed, games: 100, bias }));
    const [{ changeLow, changeHigh }] = await difference(coins, { before, after });
    return [[changeLow, 0.005, changeHigh]];
  });
  expect(share).toBeGreaterThanOrEqual(0.95);
});
