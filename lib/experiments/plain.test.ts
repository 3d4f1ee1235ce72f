import { runInNewContext } from "node:vm";
import fc from "fast-check";
import { checkPlainJson } from "./plain";

test("whatever JSON can hold passes, from any realm", () => {
  const check = (value: unknown) => expect(() => checkPlainJson("m", "summary", value)).not.toThrow();
  fc.assert(fc.property(fc.jsonValue(), check), { seed: 1 });
  check(runInNewContext("({ list: [{ absent: undefined }], bare: Object.create(null) })"));
});

const loop: unknown[] = [];
loop.push(loop);

test.each([
  [{ least: Infinity }, "summary.least is Infinity"],
  [{ seats: [0, NaN] }, "summary.seats[1] is NaN"],
  [{ counts: new Array(2) }, "summary.counts[0] is undefined"],
  [{ counts: new Int32Array(2) }, "summary.counts is of class Int32Array"],
  [new Map(), "summary is of class Map"],
  [{ move() {} }, "summary.move is a function"],
  [loop, "is nested without end"],
])("what JSON would change is refused by its place (%#)", (value, message) => {
  expect(() => checkPlainJson("m", "summary", value)).toThrow(message);
});
