import { formatConfig } from "../config";
import { parseBoard } from "./board-file";
import { parseConfig } from "./config-file";

// Titles give notices, which titles.test.ts checks.
beforeAll(() => void jest.spyOn(console, "warn").mockImplementation(() => {}));

test.each([
  ["Hold 10 1 2\n; HoldQ 10 1 2", /:2: .*Begin a comment with #/],
  [";;Hold,10,1,2", /:1: .*Begin a comment with #/],
  ["treasurePotA;10;1\u00a0500", /"1\s500" is ambiguous/],
  ['treasurePotA,10,"1 500"', /"1 500" is ambiguous/],
  ["players 4\nHold 10 1 2", /:1: "players 4" cannot be set in a file/],
  ["m = 12\nHold 10 1 2", /cannot be set in a file/],
  ["--overshoot bounce\nHold 10 1 2", /cannot be set in a file/],
  ["Treasure Pot B 10 60", /"Treasure Pot B"\. Did you mean "treasurePotB"\?$/],
  ["Name,Percent,Value 1,Value 2\nHold,10,1,2", /If this is a title, begin it with #/],
])("the config %j is refused with its cause", (text, cause) => {
  expect(() => parseConfig(text)).toThrow(cause);
});

test.each([
  ";treasurePotA;10;1;500",
  "treasurePotA\t10\t1 500",
  '"treasurePotA 10 1 500"',
  '"treasurePotA" 10 1 500',
  "; my notes\nPlayers of class 4\ntreasurePotA 10 1 500",
])("the config %j, which looks like those, is read", (text) => {
  expect(formatConfig(parseConfig(text))).toBe("treasurePotA 10 1 500\n");
});

test("a board file cannot set the die, and its title is told how to be one", () => {
  expect(() => parseBoard("Die: 8\nfinish 20")).toThrow(/cannot be set in a file/);
  expect(() => parseBoard("Snakes and Ladders\nfinish 20")).toThrow(/begin it with #/);
});

test.each(['"Ladder" 1 138', "Ladder; 1 138", '"Ladder","1","138"'])("%j is a ladder to 138", (line) => {
  expect(parseBoard(`finish 200\n${line}`).at(1)?.numbers).toEqual([138]);
});
