import { planChanges, planSweep } from "../../study/vary";
import { formatBoard } from "./files/board-file";
import { LIMITS } from "./limits";
import { boardFor } from "./setup";
import type { Kind } from "./squares/kind";
import { plannerFor } from "./study/planner";
import { sweep } from "./study/sweep";
import { COURSE } from "./testing/cases";

const toll: Kind = { name: "Toll", fields: [{ name: "fee", least: 0, most: 9 }], land: () => {} };
const LINES = ["Ladder 3 11", "Hold 5 -2", "treasurePotA 6 10 2", "Toll 7 1", "Snake 17 4"];
const planner = plannerFor({ board: `finish 20\n${LINES.join("\n")}`, kinds: [toll] });
const linesOf = (plan) => formatBoard(boardFor(plan.setup)).trim().split("\n").slice(2);

test.each([
  [{ "Snake@17.to": 9 }, "Snake 17 4", ["Snake 17 9"]],
  [{ "chute@17.TO": "9" }, "Snake 17 4", ["Snake 17 9"]],
  [{ "Hold@5.factor": 3 }, "Hold 5 -2", ["Hold 5 3"]],
  [{ "treasurePotA@6.landings": 7, "treasurePotA@6.pieces": 1 }, LINES[2], ["treasurePotA 6 1 7"]],
  [{ "Toll@7.fee": 9 }, "Toll 7 1", ["Toll 7 9"]],
  [{ "Snake@17.to": 18, "Snake@17.square": 19 }, "Snake 17 4", ["Snake 19 18"]],
  [{ "Snake@17": "off", "Snake@17.to": 2 }, "Snake 17 4", []],
  [{ "Snake@17": "on" }, "Snake 17 4", ["Snake 17 4"]],
])("%j changes that line of the board alone", (changes, old, changed) => {
  expect(linesOf(planChanges(changes, planner))).toEqual(
    LINES.flatMap((line) => (line === old ? changed : line)),
  );
});

test.each([
  [{ "Snake@17.to": "4,18" }, /^With Snake@17.to=18: The Snake on square 17 must go down/],
  [{ "Ladder@3.to": "21" }, /ends on 21, which is off the board/],
  [{ "Snake@17.to": "-1" }, /off the board/],
  [
    { "Snake@17.to": "3,4", "Ladder@3.to": "11,17" },
    /^With Snake@17.to=3, Ladder@3.to=17: .* circle of jumps/,
  ],
  [{ "Snake@17.square": "5" }, /shares it with a Hold/],
  [{ "Hold@5.square": "20" }, /on the finish/],
  [{ "Snake@17.to": "4.5" }, /must be a whole number\.$/],
  [{ "Toll@7.fee": "10" }, /from 0 to 9, not 10/],
  [{ "Snake@17": "4" }, /on or off.*Snake@17\.to/],
  [{ "Snake@16.to": "4" }, /no Snake on square 16\. Try 17\./],
  [{ "Snake@3.to": "1" }, /That square has a Ladder/],
  [{ "HoldQ@99.factor": "1" }, /none at all/],
  [{ "Snak@17.to": "1" }, /Did you mean "Snake"/],
  [{ "Hold@5.to": "1" }, /Expected factor or square/],
  [{ "Hold.factor": "1" }, /such as Snake@87\.to/],
  [{ "Snake@17.to": "1", "Chute@17.to": "2" }, /varied twice/],
])("refuses %j", (axes, message) => {
  expect(() => planSweep(axes, planner)).toThrow(message);
});

test("a config has no component to name", () => {
  expect(() => planSweep({ "Hold@5.factor": [1] }, plannerFor({ config: COURSE }))).toThrow(/--board/);
});

test("a row is that of the board with the line edited", async () => {
  const request = { seed: "a", games: 200 };
  const [varied] = await sweep(
    planSweep({ "Snake@17.to": [12] }, plannerFor({ ...request, board: "finish 20\nSnake 17 4" })),
  );
  const [typed] = await sweep(planSweep({}, plannerFor({ ...request, board: "finish 20\nSnake 17 12" })));
  expect(varied).toEqual({ "Snake@17.to": 12, ...typed });
});

test("a sweep of settings shares one board among its rows", () => {
  const { plans } = planSweep({ die: "2..4" }, planner);
  expect(new Set(plans.map((plan) => boardFor(plan.setup))).size).toBe(1);
});

test("a sweep of components is refused before its copies of the board fill the memory", () => {
  const limit = jest.replaceProperty(LIMITS as { sweptSquares: number }, "sweptSquares", 3 * 21);
  expect(planSweep({ "Snake@17.to": "1,2,4" }, planner).plans).toHaveLength(3);
  expect(() => planSweep({ "Snake@17.to": "1,2,4,8" }, planner)).toThrow(
    "21 squares may have at most 3 comb",
  );
  limit.restore();
});

test("a sweep of a large board keeps its rows in order, and reports its progress, from batch to batch", async () => {
  // Every roll is 1, so a game takes one turn to the ladder, and one for each square after its top.
  const request = { board: "finish 500000\nLadder 1 9", die: "faces:1", players: 1, games: 1 };
  const onProgress = jest.fn();
  const planned = planSweep({ "Ladder@1.to": [499_990, 499_995, 499_999] }, plannerFor(request));
  expect((await sweep(planned, { onProgress })).map((row) => row.turns)).toEqual([11, 6, 2]);
  expect(onProgress.mock.calls.flat()).toEqual([1 / 3, 2 / 3, 1].map((done) => expect.closeTo(done)));
});
