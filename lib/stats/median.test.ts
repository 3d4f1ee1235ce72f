import fc from "fast-check";
import { addCluster, noClusters } from "./clusters";
import { histogramOf, mergeHistograms } from "./histogram";
import { medianInterval, SplitPairs } from "./median";
import { sampleQuantile } from "./sample";

function splitPairsOf(clusters: number[][]) {
  const pairs = new SplitPairs();
  for (const values of clusters) {
    for (const value of values) pairs.add(value);
    pairs.endCluster();
  }
  return pairs.result();
}

function intervalOf(clusters: number[][], splitPairs = splitPairsOf(clusters)) {
  const sums = noClusters();
  for (const values of clusters) addCluster(sums, values.length, 0);
  return medianInterval(histogramOf(clusters.flat()), splitPairs, sums);
}

const upTo = (count: number) => Array.from({ length: count }, (_, at) => at + 1);
const alone = (values: number[]) => values.map((value) => [value]);

test.each([5, 6, 9, 25, 100, 1_000])(
  "%i independent values have the binomial distribution's ranks",
  (count) => {
    expect(intervalOf(alone(upTo(count)))).toEqual(sampleQuantile(upTo(count), 0.5).ci95);
  },
);

test("copies of a value in one cluster count as one value", () => {
  expect(intervalOf(upTo(100).map((value) => Array(50).fill(value)))).toEqual([40, 61]);
  expect(intervalOf(upTo(5).map((value) => Array(50).fill(value)))).toBeNull();
});

test("no values have no interval, and values that never differ have one of no width", () => {
  expect(intervalOf([])).toBeNull();
  expect(intervalOf(alone(Array(20).fill(7)))).toEqual([7, 7]);
});

test("counts that are merged give what the sign test gives on the clusters themselves", () => {
  const value = fc.oneof(fc.nat(30), fc.integer({ min: 2_040, max: 2_060 }));
  const samples = fc.array(fc.array(value, { minLength: 2, maxLength: 4 }), { minLength: 10, maxLength: 60 });
  const property = fc.property(samples, (clusters) => {
    const side = (cut: number) => {
      const scores = clusters.map((values) => values.reduce((sum, each) => sum + (each < cut ? 1 : -1), 0));
      const sum = scores.reduce((a, b) => a + b);
      const isClear = Math.abs(sum) > (1.959964 + 1 / Math.sqrt(clusters.length)) * Math.hypot(...scores);
      return isClear ? Math.sign(sum) : 0;
    };
    const values = clusters.flat();
    const low = Math.min(...values.filter((each) => side(each + 0.5) >= 0));
    const high = Math.max(...values.filter((each) => side(each - 0.5) <= 0));
    const merged = mergeHistograms(splitPairsOf(clusters.slice(0, 4)), splitPairsOf(clusters.slice(4)));
    expect(intervalOf(clusters, merged)).toEqual([low, high]);
  });
  fc.assert(property, { seed: 1, numRuns: 50 });
});
