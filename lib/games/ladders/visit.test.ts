import { Match } from "./match";
import { setupOf } from "./setup";
import type { Kind } from "./squares/kind";

/** Lands on a square with one field, "length", whose number is 3, and goes on by `number(field)`. */
function squareAfterAsking(field: unknown) {
  const slide: Kind = {
    name: "Slide",
    fields: [{ name: "length" }],
    land: (visit) => visit.sendTo(visit.square + visit.number(field as number)),
  };
  const match = new Match(setupOf({ board: "finish 9\nSlide 1 3", kinds: [slide] }), { rolls: [1] });
  return [...match.playOut()][0].move.to;
}

test("a kind gets its field by its index", () => expect(squareAfterAsking(0)).toBe(4));

test.each([1, -1, 0.5, NaN, undefined, "length", "map"])(
  "a kind that asks for number(%p) is told",
  (field) => {
    expect(() => squareAfterAsking(field)).toThrow(/^Slide asked for number\(.+\), but it has 1 field/);
  },
);
