import * as fs from "node:fs";
import { turnlabHere } from "../testing/in-process";
import { scratch } from "../testing/turnlab";

const { at, file, folder } = scratch();
const TEXT = "finish 24\nLadder 3 10\nSnake 21 2\n";
// Its name is one that any of the outputs may have.
const BOARD = file("mine.svg", TEXT);
const ladders = (words: string, ...more: string[]) => turnlabHere(["ladders", ...words.split(" "), ...more]);
const refusal = (message: string) => ({ status: 2, stdout: "", stderr: expect.stringContaining(message) });
const drafts = () => fs.readdirSync(folder).filter((name) => name.endsWith(".part"));

fs.linkSync(BOARD, at("linked.svg"));

// Each study here would never end, so a refusal shows that it had not begun.
describe.each([
  "simulate --games 1e12 --each",
  "effects --estimate --games 1e12 --out",
  "tune --budget 1e12 --out",
  "tune --budget 1e12 --out-board",
  "explore --out",
  "board --out",
  "board --svg",
])("%s", (command) => {
  test("refuses a path that cannot be written", async () => {
    expect(await ladders(command, at("nowhere/x.svg"), "--board", BOARD)).toEqual(refusal("Cannot write"));
  });

  test("refuses its input under another name", async () => {
    expect(await ladders(command, at("linked.svg"), "--board", BOARD)).toEqual(
      refusal("already uses that file"),
    );
    expect(fs.readFileSync(BOARD, "utf8")).toBe(TEXT);
  });
});

test("if one of two outputs is refused, the other keeps its old contents", async () => {
  const old = file("old.svg", "old");
  expect(await ladders("board --svg", old, "--out", at("nowhere/x.png"), "--board", BOARD)).toEqual(
    refusal("Cannot write"),
  );
  expect([fs.readFileSync(old, "utf8"), drafts()]).toEqual(["old", []]);
});

test("a picture may have 10,000 squares, and effects refuses one more before it starts", async () => {
  const [most, more] = [9_999, 10_000].map((finish) => file(`${finish}.txt`, `finish ${finish}\nSnake 9 2`));
  expect((await ladders("board --out", at("most.svg"), "--board", most)).status).toBe(0);
  expect(fs.readFileSync(at("most.svg"), "utf8")).toContain(">9999<");
  expect(await ladders("effects --estimate --games 1e12 --out", at("more.svg"), "--board", more)).toEqual(
    refusal("The limit for a picture is 10,000 squares; this board has 10,001."),
  );
  expect([fs.existsSync(at("more.svg")), drafts()]).toEqual([false, []]);
});
