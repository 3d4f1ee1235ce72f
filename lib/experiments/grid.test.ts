import fc from "fast-check";
import { InputError } from "../core/errors";
import { grid, parseValues, range } from "./grid";

test.each([
  [0.4, 0.6, 0.05, [0.4, 0.45, 0.5, 0.55, 0.6]],
  [0, 0.3, 0.1, [0, 0.1, 0.2, 0.3]],
  [5, 20, 5, [5, 10, 15, 20]],
  [5, 19, 5, [5, 10, 15]],
  [-1, 1, undefined, [-1, 0, 1]],
  [3, 3, 1, [3]],
])("the range from %p to %p by %p is exact", (from, to, step, values) => {
  expect(range(from, to, step)).toEqual(values);
});

test.each([
  ["5..20:5", [5, 10, 15, 20]],
  ["0.4..0.6:0.05", [0.4, 0.45, 0.5, 0.55, 0.6]],
  ["-3..-1", [-3, -2, -1]],
  [" 1, 4..5 ,10", [1, 4, 5, 10]],
  ["lowest,highest", ["lowest", "highest"]],
  ["true,false", [true, false]],
])("%p is read as its values", (text, values) => {
  expect(parseValues(text)).toEqual(values);
});

test.each([
  ["5..1", /smaller end first/],
  ["1..5:0", /step above 0/],
  ["1..1e9", /over the limit of 10,000/],
  ["1...5", /not a range/],
  ["a..b", /not a range/],
  ["1,,2", /value is missing/],
  ["1..1e999", /made of numbers/],
])("%p is refused", (text, message) => {
  expect(() => parseValues(text)).toThrow(InputError);
  expect(() => parseValues(text)).toThrow(message);
});

test("any text gives values or an input error", () => {
  const piece = fc.constantFrom("..", ".", ":", ",", "-", "e", "0", "1", "9", "308", " ", "_", "x");
  const text = fc.oneof(fc.string({ unit: "binary" }), fc.string({ unit: piece }));
  const outcome = (given: string) => {
    try {
      return parseValues(given).length > 0;
    } catch (error) {
      return error instanceof InputError;
    }
  };
  fc.assert(fc.property(text, outcome), { seed: 1, numRuns: 3000 });
});

test("a grid has every combination, the last axis changing fastest", () => {
  expect(grid({ size: "5..10:5", die: [4, 6] })).toEqual([
    { size: 5, die: 4 },
    { size: 5, die: 6 },
    { size: 10, die: 4 },
    { size: 10, die: 6 },
  ]);
  expect(grid({})).toEqual([{}]);
});

test("a grid holds 10,000 combinations and no more", () => {
  expect(grid({ a: "1..100", b: "1..100" })).toHaveLength(10_000);
  expect(() => grid({ a: "1..100", b: "1..101" })).toThrow(/over the limit/);
});

test.each([[{ size: [] }], [{ size: 5 }], [[5]], [null]])("the axes %j are refused", (axes) => {
  expect(() => grid(axes as never)).toThrow(InputError);
});
