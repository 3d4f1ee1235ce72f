import { addCluster, clusteredInterval, clusteredShare, noClusters } from "./clusters";
import { fitLine, fitPower } from "./fit";
import { histogramOf, quantile } from "./histogram";
import { shareOf, t95, wilson } from "./intervals";
import { meanOf, momentsOf } from "./moments";

const near = (values: number[], digits = 3) => values.map((value) => expect.closeTo(value, digits));

function clusters(...pairs: [size: number, total: number][]) {
  const sums = noClusters();
  for (const [size, total] of pairs) addCluster(sums, size, total);
  return sums;
}

test("Student's t matches the printed table", () => {
  expect([1, 2, 9, 30, 1e6].map(t95)).toEqual(near([12.706, 4.303, 2.262, 2.042, 1.96]));
});

test("Wilson's ends solve the score equation, and 0 and 1 have width", () => {
  for (const end of shareOf(81, 263).ci95) {
    expect(Math.abs(81 / 263 - end) / Math.sqrt((end * (1 - end)) / 263)).toBeCloseTo(1.959964, 5);
  }
  // z² ÷ (20 + z²)
  expect([...wilson(0, 20), ...wilson(1, 20)]).toEqual(near([0, 0.1611, 0.8389, 1]));
});

test("a mean has a t interval, and too few values have none", () => {
  // Mean 4, sd 2, so 4 ± 4.303 × 2 ÷ √3.
  expect(meanOf(momentsOf([2, 4, 6]))).toEqual({ count: 3, mean: 4, sd: 2, ci95: near([-0.968, 8.968]) });
  expect(meanOf(momentsOf([5]))).toEqual({ count: 1, mean: 5, sd: null, ci95: null });
  expect(meanOf(momentsOf([])).mean).toBeNull();
});

test("equal clusters give the interval of their means", () => {
  expect(clusteredInterval(clusters([10, 20], [10, 40], [10, 60]))).toEqual(near([-0.968, 8.968]));
});

test("clusters whose members are all alike count about once each", () => {
  const alike = Array.from({ length: 100 }, (_, at): [number, number] => [50, at % 2 === 0 ? 50 : 0]);
  // The variance of 100 means of 0 or 1 is 0.25 ÷ 99. So with t = 1.98422, the ends are 0.5 ± t ÷ 2√(99 + t²).
  expect(clusteredShare(clusters(...alike))?.ci95).toEqual(near([0.402215, 0.597785], 5));
  expect(clusteredShare(clusters([50, 0], [50, 0]))?.ci95[1]).toBeGreaterThan(0.5);
});

test("a quantile is the least value whose cumulative share reaches it", () => {
  const histogram = histogramOf([4, 1, 3, 2]);
  expect([0, 0.5, 0.51, 1].map((share) => quantile(histogram, share))).toEqual([1, 2, 3, 4]);
  expect(quantile([], 0.5)).toBeNull();
});

test("a fit gives its slope with an interval", () => {
  // Sxx = 5, Sxy = 4, residual squares 1.8: the slope is 0.8 ± 4.303 × √(0.9 ÷ 5).
  expect(fitLine([1, 2, 3, 4], [1, 3, 2, 4])).toMatchObject({ slope: 0.8, ci95: near([-1.025, 2.625]) });
  expect(fitPower([1, 10, 100], [3, 300, 30_000]).slope).toBeCloseTo(2, 12);
  expect(() => fitPower([1, 2], [0, null])).toThrow("above 0");
});
