import fc from "fast-check";
import { flattened } from "./columns";
import { copierFor } from "./copier";
import { States } from "./exact/states";
import { copyOf, isSame, NotJson } from "./json";

const key = fc.constantFrom("a", "b", "0", "__proto__", "constructor", 'x"]); throw 1; //\u2028');
const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(0, 1, -1, 2 ** 29, -(2 ** 29), 2 ** 40, 0.5, "", "1", true, false, null),
    fc.array(tie("value"), { maxLength: 2 }),
    fc.array(fc.tuple(key, tie("value")), { maxLength: 2 }).map(Object.fromEntries),
  ),
}));
const isObject = (part) => typeof part === "object" && part !== null;
const partsOf = (whole) => (isObject(whole) ? [whole, ...Object.values(whole).flatMap(partsOf)] : []);
const sorted = (whole) =>
  isObject(whole)
    ? [
        Array.isArray(whole),
        Object.keys(whole)
          .sort()
          .map((name) => [name, sorted(whole[name])]),
      ]
    : whole;
const textOf = (whole) => JSON.stringify(sorted(whole));

test("a copy is equal and shares nothing, whatever shape its copier was compiled for", () => {
  const copies = (sample, other) => {
    for (const given of [sample, other]) {
      for (const copy of [copyOf(given), copierFor(sample)(given)]) {
        expect(JSON.stringify(copy)).toBe(JSON.stringify(given));
        expect(partsOf(copy).filter((part) => partsOf(given).includes(part))).toEqual([]);
      }
    }
    expect(isSame(sample, other)).toBe(textOf(sample) === textOf(other));
  };
  fc.assert(fc.property(value, value, copies), { seed: 1, numRuns: 500 });
});

test("values get one number exactly when they are equal", () => {
  const [states, numbers] = [new States(), new Map()];
  for (const each of fc.sample(value, { seed: 2, numRuns: 6_000 })) {
    if (!numbers.has(textOf(each))) numbers.set(textOf(each), numbers.size + 1);
    const number = states.numberOf(each);
    expect([number, textOf(states.at(number))]).toEqual([numbers.get(textOf(each)), textOf(each)]);
  }
  expect(numbers.size).toBeGreaterThan(1_100);
});

test.each([NaN, Infinity, 1n, () => 1, new Set(), new Date(0), [undefined], Array(1)].map((odd) => [odd]))(
  "%p is refused on every path",
  (odd) => {
    const paths = [
      copyOf,
      copierFor({ a: [0] }),
      copierFor({ a: {} }),
      (state) => new States().numberOf(state),
    ];
    for (const path of paths) expect(() => path({ a: odd })).toThrow(NotJson);
  },
);

test("nested values become columns", () => {
  expect(flattened({ scores: [3, 4], deck: { top: "a" }, grid: [[true]] })).toEqual({
    scores1: 3,
    scores2: 4,
    "deck.top": "a",
    "grid1.1": true,
  });
});
