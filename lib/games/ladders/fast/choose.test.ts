import { SETTINGS } from "../settings";
import { setupOf, type SetupRequest } from "../setup";
import { hold } from "../squares/hold";
import { Boards } from "../study/boards";
import { BENCH_BOARD, COURSE } from "../testing/cases";
import { areRulesApproved } from "./approval";
import { fastEngine } from "./choose";

function chosen(request: SetupRequest, { games = 1, rules = {} } = {}) {
  const setup = setupOf(request);
  const changed = { ...setup, rules: { ...setup.rules, ...rules } };
  return fastEngine(changed, new Boards(setup), games)?.constructor.name;
}

(areRulesApproved ? test : test.skip)("the course's config and a board file get a fast engine", () => {
  expect(chosen({ config: COURSE })).toBe("DirectEngine");
  expect(chosen({ board: BENCH_BOARD }, { games: 10_000 })).toBe("TableEngine");
  expect(chosen({ config: COURSE, die: "2d6", again: "off" })).toBe("DirectEngine");
  expect(chosen({ config: COURSE, again: 6 })).toBe("HouseEngine");
  expect(chosen({ board: "finish 9\nSkip 3 1" })).toBe("HouseEngine");
  expect(chosen({ board: BENCH_BOARD, die: 1_000 }, { games: 1e12 })).toBe("DirectEngine");
});

test("it stands aside for a user's square, and for a bell too narrow for its tables", () => {
  const kinds = [{ name: "Toll", fields: [], land: () => {} }];
  expect(chosen({ config: `${COURSE}\nToll 5`, kinds })).toBeUndefined();
  expect(chosen({ board: "finish 9\nToll 5", kinds }, { games: 1e6 })).toBeUndefined();
  expect(chosen({ config: COURSE, spread: 0.001 })).toBeUndefined();
});

test("it stands aside for an option, or a value of one, that it does not know", () => {
  expect(chosen({ config: COURSE }, { rules: { nearMiss: 2 } })).toBeUndefined();
  expect(chosen({ config: COURSE }, { rules: { overshoot: "wrap" } })).toBeUndefined();
});

(areRulesApproved ? test : test.skip)("a house rule is played even if it has been made the default", () => {
  const edited = jest.replaceProperty(SETTINGS.bump, "default", true);
  expect(chosen({ config: COURSE })).toBe("HouseEngine");
  edited.restore();
});

test("it stands aside when a program has replaced part of a built-in square", () => {
  const replaced = jest.spyOn(hold.hold, "steps");
  expect(chosen({ config: COURSE })).toBeUndefined();
  replaced.mockRestore();
});
