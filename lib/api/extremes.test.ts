// Statistics of values that are very large, very small or far from 0. Every expected value is worked by hand.
import * as stats from "./stats";

test("the mean of many timestamps keeps its fraction", () => {
  const { mean, ci95 } = stats.mean(Array.from({ length: 200_000 }, (_, at) => 1.7e12 + (at % 2) / 2));
  // The sd is 0.25, so the interval is ±1.96 × 0.25 ÷ √200,000.
  expect([mean, ci95[1] - mean]).toEqual([1.7e12 + 0.25, expect.closeTo(0.0011, 3)]);
});

test.each([1e200, 1e-200, -1e15])("1, 2 and 3 times %d have that standard deviation", (unit) => {
  const { mean, sd } = stats.mean([unit, 2 * unit, 3 * unit]);
  expect([mean / unit, sd / Math.abs(unit)]).toEqual([expect.closeTo(2, 12), expect.closeTo(1, 12)]);
});

test("equal values are their own mean", () => {
  expect(stats.mean([0.1, 0.1, 0.1])).toEqual({ count: 3, mean: 0.1, sd: 0, ci95: [0.1, 0.1] });
  expect(stats.mean([0, 0])).toEqual({ count: 2, mean: 0, sd: 0, ci95: [0, 0] });
});

describe("a histogram", () => {
  const bins = (values, from, to, width) =>
    stats.histogram(values, { from, to, width }).map((bin) => `${bin.from} to ${bin.to}: ${bin.count}`);

  test("counts a value on an edge in the bin that begins there, wherever the bins lie", () => {
    expect(bins([1000.3], 1000, 1000.4, 0.1).slice(2)).toEqual([
      "1000.2 to 1000.3: 0",
      "1000.3 to 1000.4: 1",
    ]);
    expect(bins([0], -0.3, 0.1, 0.1).slice(2)).toEqual(["-0.1 to 0: 0", "0 to 0.1: 1"]);
  });

  test("has no sliver of a last bin", () => {
    expect(bins([1000.1], 1000, 1000.1, 0.1)).toEqual(["1000 to 1000.1: 1"]);
    expect(bins([0.5], 0, 1, 1 / 3)).toHaveLength(3);
  });

  test("of whole numbers keeps every digit", () => {
    expect(bins([123456789012345], 0, 123456789012345, 123456789012345)).toEqual([
      "0 to 123456789012344: 0",
      "123456789012345 to 123456789012345: 1",
    ]);
  });

  test("has 10,000 bins and no more", () => {
    expect(bins([1], 1, 10_000, 1)).toHaveLength(10_000);
    expect(() => bins([1], 1, 10_001, 1)).toThrow("at most 10,000 bins");
  });
});
