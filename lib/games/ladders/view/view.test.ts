import { screenOf } from "../../../core/screen";
import { parseBoard } from "../files/board-file";
import { Match } from "../match";
import { rulesOf } from "../rules";
import { setupOf, type SetupRequest } from "../setup";
import { COURSE } from "../testing/cases";
import { pictureOf } from "./picture";
import { transcriptLines } from "../../../study/prompt";
import { Prompt } from "./prompt";

const play = (request: SetupRequest, keys: string, rolls?: number[]) =>
  [
    ...transcriptLines(
      new Prompt(new Match(setupOf({ seed: "a", ...request }), { rolls }), screenOf()),
      keys,
    ),
  ].join("\n");
const widest = (text: string) => Math.max(...text.split("\n").map((line) => line.length));

test("a win on the first move is printed", () => {
  expect(play({ config: "", size: 2, die: 3 }, "c", [3])).toContain(
    "P1 rolls 3: (0,0) → (1,1), the finish!\nP1 wins on turn 1!",
  );
});

test("a hold that throws a token onto the finish wins", () => {
  expect(play({ board: "finish 8\nHold 2 3" }, "i", [2, 1, 2])).toContain("P1 wins on turn 2!");
});

test("the map lists a heap in leaving order", () => {
  const text = play({ board: "finish 35\nPriorityHold 7 2", players: 4 }, "ccp", [5, 2, 2, 4, 2, 5, 5, 3]);
  expect(text).toContain("holds P1 with 2, then P4 with 3, then P2 with 5, then P3 with 5");
  expect(text).toMatch(/P4 +\(1,1\) +held in PriorityHold with 3, 2nd in line; any roll → \(2,1\)/);
});

test("waiting is no change, but being freed in place is one", () => {
  const text = play({ board: "finish 8\nHold 4 5" }, "ccc", [4, 1, 3, 1, 4, 1]);
  expect(text).toContain("P1 rolls 3: No change\n");
  expect(text).toContain("P1 rolls 4: freed from Hold +5, and stays on (1,1)");
});

test("the map shows what is left in a pot", () => {
  expect(play({ board: "finish 8\ntreasurePotA 1 5 3\ntreasurePotB 2 9" }, "cp", [1, 2])).toMatch(
    /A5×2 +│ B\$7/,
  );
});

test.each([
  { config: COURSE, size: 10, players: 3 },
  { config: COURSE, size: 25, players: 40 },
  { config: "treasurePotA 30 1000000 1000000\nPriorityHold 30 -1000 1000", size: 10, players: 12 },
])("every screen fits 80 columns: %j", (request) => {
  expect(widest(play(request, "ccccph"))).toBeLessThanOrEqual(80);
});

test("a label that was cut is given in full under the map", () => {
  expect(play({ board: "finish 99\ntreasurePotA 12 100000 9000" }, "")).toContain("(1,2) A100000×9000");
});

test("`i` stops on a blocked board, but not with a list of rolls", () => {
  const request = { board: "finish 9\nSnake 1 0\nSnake 2 0", die: 2 };
  expect(play(request, "i")).toContain("Stopped after 0 turns: every token's way is blocked");
  expect(play(request, "i", [1, 2, 1])).toContain("Stopped after 2 turns: the list of rolls has run out");
});

test("users' text stays text", () => {
  expect(play({ config: "", seed: "\x1b[2J" }, "")).not.toContain("\x1b");
  expect(pictureOf(parseBoard("finish 3"), rulesOf(), "<script>").svg).not.toContain("<script>");
});
