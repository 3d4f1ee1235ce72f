import fc from "fast-check";
import type { Value } from "./measures";
import { changesIn, PairTallier } from "./paired";
import { estimateOf, mergeTallies, Tallier } from "./tally";

function tallyOf(units: Value[][]) {
  const tallier = new Tallier();
  for (const unit of units) {
    for (const x of unit) tallier.add({ x });
    tallier.endUnit();
  }
  return tallier.result();
}

const estimated = (units: Value[][]) => estimateOf(tallyOf(units)[0][1]);
const alone = (values: Value[]) => values.map((value) => [value]);
const near = (values: number[], digits = 3) => values.map((value) => expect.closeTo(value, digits));

test("a mean has Student's interval, however far from 0 its values are", () => {
  // The sd is 1, and t with 2 degrees of freedom is 4.303.
  for (const offset of [0, 1e9, -1e12]) {
    expect(estimated(alone([offset + 1, null, offset + 2, offset + 3]))).toEqual({
      mean: offset + 2,
      ci95: near([offset + 2 - 2.484, offset + 2 + 2.484], 2),
      count: 3,
    });
  }
});

test("the unit is the trial", () => {
  // The units' means are 1, 2 and 3, so the interval is that of those three values.
  const units = [0, 1, 2].map((least) => [1e9 + least, 1e9 + least + 2]);
  expect(estimated(units)).toEqual({ mean: 1e9 + 2, ci95: near([1e9 - 0.484, 1e9 + 4.484], 2), count: 6 });
});

test("a share has Wilson's interval, with width at none and at all", () => {
  const hits = (count: number, of: number) => alone(Array.from({ length: of }, (_, at) => at < count));
  // At none of n, the upper end is 1.96² ÷ (n + 1.96²).
  expect(estimated(hits(81, 263)).ci95).toEqual(near([0.2553, 0.3662]));
  expect(estimated(hits(0, 20)).ci95).toEqual(near([0, 0.1611]));
  expect(estimated(hits(20, 20)).ci95).toEqual(near([0.8389, 1]));
});

test("too few games give no figure", () => {
  expect(estimated([[null]])).toEqual({ mean: null, ci95: null, count: 0 });
  expect(estimated([[7]])).toEqual({ mean: 7, ci95: null, count: 1 });
  expect(estimated([[7, 9]])).toEqual({ mean: 8, ci95: null, count: 2 });
});

test("chunks that have been through JSON merge to the tally of the whole", () => {
  const value = fc.option(fc.oneof(fc.integer({ min: 1e9, max: 1e9 + 50 })));
  const chunk = fc.array(fc.array(value, { minLength: 1, maxLength: 4 }), { minLength: 1, maxLength: 4 });
  fc.assert(
    fc.property(fc.array(chunk, { minLength: 1, maxLength: 4 }), (chunks) => {
      const merged = chunks.map((units) => JSON.parse(JSON.stringify(tallyOf(units)))).reduce(mergeTallies);
      expect(estimateOf(merged[0][1])).toEqual(estimated(chunks.flat()));
    }),
    { seed: 1 },
  );
});

describe("a paired change", () => {
  function changeOf(units: [Value, Value][][]) {
    const tallier = new PairTallier();
    for (const unit of units) {
      for (const [before, after] of unit) tallier.add({ x: before }, { x: after });
      tallier.endUnit();
    }
    return changesIn(tallier.result())[0];
  }
  const times = (count: number, before: Value, after: Value) =>
    Array.from({ length: count }, (): [Value, Value][] => [[before, after]]);

  test("is over the games that count on both sides", () => {
    const pairs = [times(1, 10, 11), times(1, 20, 22), times(1, 30, 33)];
    const rest = [times(2, 500, null), times(1, null, 900), times(4, null, null)];
    expect(changeOf([...pairs, ...rest].flat())).toEqual({
      measure: "x",
      before: 20,
      after: 22,
      change: 2,
      changeLow: expect.closeTo(2 - 2.484, 2),
      changeHigh: expect.closeTo(2 + 2.484, 2),
      pairs: 3,
      unpaired: 3,
    });
  });

  test("of a share adds one pair to each kind of difference", () => {
    // 16 ÷ 100 rose and 6 ÷ 100 fell: 0.1 ± 1.985 × √((0.22 − 0.01) ÷ 100).
    const { change, changeLow, changeHigh } = changeOf(
      [times(15, false, true), times(5, true, false), times(78, true, true)].flat(),
    );
    expect([change, changeLow, changeHigh]).toEqual(near([10 / 98, 0.009, 0.191]));
  });

  test("of a share has width when no pair differs, and more if the pairs come in few units", () => {
    // ±1.985 × √2 ÷ 100, and then ±2.447 × √2 ÷ 9.
    expect(changeOf(times(98, true, true))).toMatchObject({
      change: 0,
      changeHigh: expect.closeTo(0.028, 3),
    });
    const units = Array.from({ length: 7 }, () => times(14, true, true).flat());
    expect(changeOf(units)).toMatchObject({ change: 0, changeLow: expect.closeTo(-0.3845, 3) });
  });

  test("with no pairs is not known", () => {
    expect(changeOf(times(2, true, null))).toMatchObject({
      change: null,
      changeLow: null,
      pairs: 0,
      unpaired: 2,
    });
  });
});
