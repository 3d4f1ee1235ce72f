import { formatConfig } from "../config";
import type { Kind } from "../squares/kind";
import { kindsWith } from "../squares/kinds";
import { formatBoard, parseBoard } from "./board-file";
import { parseConfig } from "./config-file";

const [BOARD, CONFIG] = ["finish 30\nwidth 6\nLadder 3 11\n", "Hold 10 1 2\n"];

/** The notices for a title above a board and above a config, both of which must read as without it. */
function noticesFor(title: string): string[] {
  const notices: string[] = [];
  const options = { onNotice: (message: string) => notices.push(message) };
  expect(formatBoard(parseBoard(`${title}\n${BOARD}`, "b", undefined, options))).toBe(BOARD);
  expect(formatConfig(parseConfig(`${title}\n${CONFIG}`, "c", undefined, options))).toBe(CONFIG);
  return notices;
}

test.each(["Ski race", "Skip to my Lou", "Third grade board", "Enter the dragon", "{draft}", "[Mine]"])(
  "the title %j is skipped quietly",
  (title) => expect(noticesFor(title)).toEqual([]),
);

test.each([
  "Trapdoor 10",
  "begin 1",
  "Class 3b",
  "Skip 19",
  "Skips 2",
  "From 1987",
  "From 12",
  "From Grandma",
  "Enter 2024",
  "Again six",
  "Priority: highest",
  "2024: 25",
])("the title %j is skipped, and named", (title) => {
  const opening = (file: string) => expect.stringContaining(`${file}:1: skipped "${title}" as a title.`);
  expect(noticesFor(title)).toEqual([opening("b"), opening("c")]);
});

test("a notice says why the line is not data", () => {
  expect(noticesFor("4->110")[0]).toContain(
    "As data, the Ladder on square 4 ends on 110, which is off the board",
  );
});

test("a long run of titles is counted", () => {
  const notices = noticesFor(Array(25).fill("Draft 2").join("\n"));
  expect(notices[20]).toBe("b:21: skipped 5 more titles, from here to line 25.");
});

test.each([
  ["Again 6", "again 6"],
  ["Bump", "bump"],
  ["die 2d6", "die 2d6"],
  ["from 5,8", "from 5,8"],
  ["Skip 2,1", "Skip 2 1"],
])("%j is a whole line of a board, but still a title of a config", (line, written) => {
  expect(formatBoard(parseBoard(`${line}\n${BOARD}`))).toBe(`finish 30\nwidth 6\n${written}\nLadder 3 11\n`);
  const onNotice = jest.fn();
  expect(formatConfig(parseConfig(`${line}\n${CONFIG}`, "c", undefined, { onNotice }))).toBe(CONFIG);
  expect(onNotice).toHaveBeenCalledTimes(1);
});

test.each(["Skip", "Again", "Bump", "From", "Die", "Ladders"])(
  "a user's own kind or alias %s wins",
  (word) => {
    const own: Kind = { name: "Mine", aliases: [word], fields: [], land: () => {} };
    const board = parseBoard(`${word} 6\nfinish 30\n${word} 7`, "b", kindsWith([own]));
    expect(formatBoard(board)).toBe("finish 30\nwidth 6\nMine 6\nMine 7\n");
  },
);
