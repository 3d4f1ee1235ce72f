import { formatBoard, parseBoard } from "./board-file";
import { parseConfig } from "./config-file";

const BOARD = "finish 30\nwidth 6\nLadder 3 22\n";

test.each([
  ["A six rolls again", '"again 6"'],
  ["roll again on 5", '"again 5"'],
  ["Sixes get another go", '"again 6"'],
  ["Three sixes send you home", '"third home"'],
  ["You need a one to start", '"enter 1"'],
  ["bounce back at the end", '"overshoot bounce"'],
  ["Exact roll to win", '"overshoot stay"'],
  ["We play with bumping", '"bump"'],
  ["Two dice", '"die 2d6"'],
  ["4 players", '"players 4"'],
  ["No bouncing", 'a line such as "again 6"'],
  ["Youngest rolls first", 'a line such as "again 6"'],
])("%j is not read, and is told to write %s", (line, meant) => {
  const advice = `If it is a rule, write ${meant}`;
  const onNotice = jest.fn();
  expect(formatBoard(parseBoard(`Our board\n${line}\n${BOARD}`, "b", undefined, { onNotice }))).toBe(BOARD);
  expect(onNotice.mock.calls).toEqual([
    [expect.stringContaining(`b:2: skipped "${line}" as a title. ${advice}`)],
  ]);
  expect(() => parseBoard(BOARD + line, "b")).toThrow(`b:4: cannot read "${line}". ${advice}`);
});

test("a setting whose value is in words is shown its line", () => {
  expect(() => parseBoard(`${BOARD}again on a six`)).toThrow('Did you mean "again 6"?');
});

test("a kind that is named like a rule is still told of its plug-in", () => {
  expect(() => parseBoard(`${BOARD}Bounce 12`)).toThrow("needs its plug-in");
});

test("a config's title is shown the option", () => {
  const onNotice = jest.fn();
  parseConfig("A six rolls again\nHold 10 1 2", "c", undefined, { onNotice });
  expect(onNotice.mock.calls).toEqual([[expect.stringContaining("give it to the command, as --again 6.")]]);
});
