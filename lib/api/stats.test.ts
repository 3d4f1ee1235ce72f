import { Chance } from "../core/chance";
import { InputError } from "../core/errors";
import { frame } from "../notebook/frames/frame";
import { meanOf, momentsOf } from "../stats/moments";
import * as stats from "./stats";

const near = (value, digits = 6) => expect.closeTo(value, digits);
const ends = (low, high, digits = 6) => [near(low, digits), near(high, digits)];
const upTo = (count) => Array.from({ length: count }, (_, at) => at + 1);

// Student's sleep data (1908). The expected figures for it, and the quantiles' ranks, are SciPy 1.17's.
const first = [0.7, -1.6, -0.2, -1.2, -0.1, 3.4, 3.7, 0.8, 0, 2];
const second = [1.9, 0.8, 1.1, 0.1, -0.1, 4.4, 5.5, 1.6, 4.6, 3.4];

describe.each([0, 1e9])("with %d added to every value", (offset) => {
  const [a, b] = [first, second].map((values) => values.map((value) => value + offset));

  test("a difference is Welch's, or paired", () => {
    expect(stats.difference(a, b)).toEqual({
      change: near(1.58),
      ci95: ends(-0.2054832, 3.3654832),
      p: near(0.0793941),
    });
    expect(stats.difference(a, b, { paired: true })).toEqual({
      change: near(1.58),
      ci95: ends(0.7001142, 2.4598858),
      p: near(0.0028329),
    });
  });

  test("a correlation has Fisher's interval", () => {
    expect(stats.correlation(a, b)).toEqual({
      count: 10,
      correlation: near(0.7951702),
      ci95: ends(0.3315255, 0.9494465),
      p: near(0.005965),
    });
  });

  test("a mean, a summary and a fit keep their spread", () => {
    const values = [1, 2, 3].map((value) => value + offset);
    // 2 ± 4.302653 ÷ √3
    const [low, high] = ends(offset - 0.484138, offset + 4.484138, 5);
    expect(stats.mean(values)).toEqual({ count: 3, mean: offset + 2, sd: 1, ci95: [low, high] });
    const rows = [...values, ...values].map((x) => ({ x }));
    for (const summary of [
      stats.summarise(rows.slice(3), { of: "x" }),
      stats.summarise(rows, { of: "x", unit: "x" }),
    ])
      expect(summary).toMatchObject([{ x: offset + 2, xLow: low, xHigh: high }]);
    // Sxx = 5, Sxy = 4, residual squares 1.8: the slope is 0.8 ± 4.302653 × √(0.9 ÷ 5).
    const [xs, ys] = [
      [1, 2, 3, 4],
      [1, 3, 2, 4],
    ].map((list) => list.map((value) => value + offset));
    expect(stats.fitLine(xs, ys).ci95).toEqual(ends(-1.025461, 2.625461, 5));
  });
});

test("Welch's test copes with about one degree of freedom", () => {
  expect(stats.difference([1, 2, 3], [10, 30])).toEqual({
    change: 18,
    ci95: ends(-107.2974, 143.2974, 3),
    p: near(0.3220325),
  });
});

test("a mean of ordinary values is that of running sums, to the last bit", () => {
  expect(stats.mean(second)).toEqual(meanOf(momentsOf(second)));
});

test.each([
  [100, 0.5, 50, [40, 61]],
  [6, 0.5, 3, [1, 6]],
  [5, 0.5, 3, null],
  [200, 0.9, 180, [171, 189]],
  [71, 0.95, 68, null],
  [10, 0, 1, null],
  [10, 1, 10, null],
  [0, 0.5, null, null],
])("of 1 to %d, quantile %d is %s, within %j", (count, q, quantile, ci95) => {
  expect(stats.quantile(upTo(count).reverse(), q)).toEqual({ count, quantile, ci95 });
});

test("too few values, or no spread, give no figure that cannot be had", () => {
  expect(stats.difference([], [1])).toEqual({ change: null, ci95: null, p: null });
  expect(stats.difference([1], [3, 5])).toEqual({ change: 3, ci95: null, p: null });
  expect(stats.difference([1, 2], [1, 2], { paired: true })).toEqual({ change: 0, ci95: [0, 0], p: 1 });
  expect(stats.correlation([0.1, 0.1, 0.1], [1, 2, 3])).toMatchObject({ correlation: null, ci95: null });
  expect(stats.correlation(upTo(4), [8, 6, 4, 2])).toMatchObject({
    correlation: near(-1),
    ci95: ends(-1, -1),
    p: near(0),
  });
});

describe("rows and frames", () => {
  const rows = [
    { die: 6, game: 0, turns: 2, won: true },
    { die: 6, game: 0, turns: 4, won: false },
    { die: 6, game: 1, turns: 6, won: false },
    { die: 6, game: 1, turns: null, won: false },
    { die: 4, game: 2, turns: null, won: null },
  ];
  const table = frame(rows);

  test("a summary has a mean or a share for each group", () => {
    const summary = stats.summarise(table, { by: "die", of: ["turns", "won"] });
    expect(summary).toEqual(stats.summarise(rows, { by: ["die"], of: ["turns", "won"] }));
    expect(summary[0]).toMatchObject({ die: 4, count: 1, turns: null, turnsLow: null, won: null });
    // 4 ± 4.303 × 2 ÷ √3, and Wilson's interval for 1 of 4.
    expect(summary[1]).toEqual({
      ...{ die: 6, count: 4, turns: 4, turnsLow: near(-0.968, 3), turnsHigh: near(8.968, 3) },
      ...{ won: 0.25, wonLow: near(0.0456, 4), wonHigh: near(0.6994, 4) },
    });
    expect(stats.summarise([], { by: "die" })).toEqual([]);
    expect(stats.summarise(table.query(table.column("die").eq(5)), { of: "turns" })).toEqual([]);
  });

  test("a column goes wherever a list does, less its missing values", () => {
    const [turns, game, won] = ["turns", "game", "won"].map((name) => table.column(name));
    expect([stats.mean(turns).mean, stats.mean(won).mean, stats.quantile(turns, 0.5).quantile]).toEqual([
      4, 0.25, 4,
    ]);
    expect(stats.difference(game, turns, { paired: true }).change).toBeCloseTo(11 / 3);
    expect(stats.correlation(game, turns)).toMatchObject({ count: 3, correlation: near(Math.sqrt(3) / 2) });
    expect(stats.fitLine(game, turns)).toMatchObject({ slope: near(3), points: 3 });
  });

  test.each<[() => unknown, string]>([
    [
      () => stats.summarise(rows, { of: "turn" }),
      'Did you mean "turns"? The columns are die, game, turns and won.',
    ],
    [() => stats.summarise(rows, { by: "die", of: "die" }), 'two columns called "die"'],
    [() => stats.summarise([{ bot: "smart" }], { of: "bot" }), '"bot" holds "smart"'],
    [() => stats.mean(table), 'A mean needs one column of a frame, such as .column("die").'],
    [() => stats.mean([1, NaN]), "A mean needs numbers, not NaN."],
    [() => stats.correlation([1, 2], [1]), "the same length, not 2 and 1"],
    [() => stats.quantile([1], 50), "q must be a number from 0 to 1"],
    [() => stats.difference([1], [1], { pared: true } as object), 'Did you mean "paired"?'],
  ])("a mistake is refused: %#", (call, message) => {
    expect(call).toThrow(InputError);
    expect(call).toThrow(message);
  });
});

describe("intervals cover a known value about 95% of the time", () => {
  const TRIALS = 1000;
  function coverage(truth, interval) {
    const chance = new Chance("coverage", "test");
    const normal = () =>
      Math.sqrt(-2 * Math.log(chance.uniform())) * Math.cos(2 * Math.PI * chance.uniform());
    const draw = (count, value = normal) => Array.from({ length: count }, value);
    const covers = ([low, high]) => low <= truth && truth <= high;
    return upTo(TRIALS).filter(() => covers(interval(draw, chance))).length / TRIALS;
  }
  /** Twenty games of five moves, which share most of their value. */
  const byGame = (unit) => (draw) => {
    const moves = draw(20).flatMap((shared, game) =>
      draw(5).map((own) => ({ game, x: 7 + shared + own / 2 })),
    );
    const [{ xLow, xHigh }] = stats.summarise(moves, { of: "x", unit });
    return [xLow, xHigh];
  };

  test.each([
    [
      "Welch's",
      2,
      (draw) =>
        stats.difference(
          draw(40),
          draw(8).map((x) => 2 + 5 * x),
        ).ci95,
    ],
    [
      "paired",
      2,
      (draw) => {
        const [shared, own] = [draw(12).map((x) => 10 * x), draw(12)];
        return stats.difference(
          shared,
          shared.map((x, at) => x + 2 + own[at]),
          { paired: true },
        ).ci95;
      },
    ],
    [
      "a quantile of a long tail",
      Math.log(4),
      (draw, chance) =>
        stats.quantile(
          draw(300, () => -Math.log(chance.uniform())),
          0.75,
        ).ci95,
    ],
    [
      "a correlation",
      0.6,
      (draw) => {
        const [xs, noise] = [draw(30), draw(30)];
        return stats.correlation(
          xs,
          xs.map((x, at) => 0.6 * x + 0.8 * noise[at]),
        ).ci95;
      },
    ],
    ["a summary by unit", 7, byGame("game")],
  ])("%s", (_, truth, interval) => {
    // Three standard errors of the share.
    expect(Math.abs(coverage(truth, interval) - 0.95)).toBeLessThan(3 * Math.sqrt((0.95 * 0.05) / TRIALS));
  });

  test("but not if the unit is forgotten", () => {
    expect(coverage(7, byGame(undefined))).toBeLessThan(0.75);
  });
});
