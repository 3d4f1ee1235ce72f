import { readText } from "../../../core/files.node";
import { packagePath } from "../../../core/package.node";
import { setupOf } from "../setup";
import { formatBoard, parseBoard } from "./board-file";
import { boardText } from "./board-text";

const STORED = readText(packagePath("lib", "testing", "boards", "with-rules.txt"));
const PLAIN = "finish 30\nwidth 6\n";

test("a stored board keeps its rules, and they reach the game", () => {
  expect(formatBoard(parseBoard(STORED))).toBe(STORED);
  expect(setupOf({ board: STORED })).toMatchObject({
    die: "faces:1,1,2,6",
    players: 3,
    rules: { overshoot: "bounce", again: 6, third: "home", enter: 1, bump: true, from: [0, 2, 4] },
  });
});

test("a request overrides them, but not with what it leaves undefined", () => {
  const request = { die: 8, players: undefined, bump: false, again: "off", enter: "off" } as const;
  expect(setupOf({ board: STORED, ...request })).toMatchObject({
    die: 8,
    players: 3,
    rules: { overshoot: "bounce", again: "off", third: "free", enter: "off", bump: false },
  });
});

test.each([
  ["PRIORITY-EXIT;Match;;", "priority-exit match"],
  ["priorityExit match", "priority-exit match"],
  ["bump yes", "bump"],
  ["bump off", "bump off"],
  ["from,5,8,,", "from 5,8"],
  ["from 5, 8", "from 5,8"],
  ['die,"weights:0.5,1.5"', "die weights:0.5,1.5"],
  ["die faces: 1, 2, 100", "die faces:1,2,100"],
])("the line %j is %j", (line, written) => {
  expect(formatBoard(parseBoard(PLAIN + line))).toBe(`${PLAIN}${written}\n`);
});

test.each([
  ["overshoot bouncy", 'b:3: overshoot must be stay, bounce or win, not "bouncy".'],
  ["again 6\nAgain 5", "b:4: again is given twice; it is also on line 3."],
  ["agian 6", 'Did you mean "again"?'],
  ["die 1,2,3", "b:3: The die"],
])("the line %j is refused", (line, message) => {
  expect(() => parseBoard(PLAIN + line, "b")).toThrow(message);
});

test.each([
  [PLAIN, { die: 8, overshoot: "win" }, false, ""],
  [PLAIN, { die: 8, overshoot: "win" }, true, "die 8\nplayers 2\novershoot win\n"],
  [PLAIN, { again: 6, pots: "first" }, false, "die 6\nplayers 2\npots first\nagain 6\n"],
  [PLAIN, { die: "2d6" }, false, "die 2d6\nplayers 2\n"],
  [`${PLAIN}players 4\nbump`, { bump: false }, false, "die 6\nplayers 4\n"],
] as const)("a command writes %j with %j and withRules %j", (text, request, withRules, lines) => {
  const board = parseBoard(text);
  expect(boardText(board, setupOf({ board, ...request }), withRules)).toBe(PLAIN + lines);
});

test.each([
  ["die 2d6\nagain 12\nbump", { die: 6 }, /not 12\. The board file says "again 12"\. An option/],
  ["die faces:1,2", { enter: 6 }, /not 6\. The board file says "die faces:1,2"\./],
  ["again 6", { again: 7 }, /not 7\.$/],
])("a clash between %j and %j names the lines that were not overridden", (lines, request, message) => {
  expect(() => setupOf({ board: PLAIN + lines, ...request })).toThrow(message);
});
