import * as fs from "node:fs";
import { packagePath } from "../../core/package.node";
import { turnlabHere } from "../testing/in-process";
import { scratch } from "../testing/turnlab";

const { at, file } = scratch();
const stored = (name: string) => packagePath("lib", "testing", "boards", name);
const CLASSIC = ["ladders", "board", "--board", "data/ladders/classic.txt"];

test.each([["pairs.csv", "--finish", "30"], ["pairs.txt"], ["lists.json"], ["maps.json"]])(
  "the stored board %s opens whole",
  async (name, ...flags) => {
    expect(await turnlabHere(["ladders", "board", "--board", stored(name), ...flags])).toEqual({
      status: 0,
      stdout: "finish 30\nwidth 6\nLadder 3 11\nLadder 8 17\nSnake 19 5\nSnake 27 14\n",
      stderr: "",
    });
  },
);

test("a skipped title is named once, on standard error", async () => {
  const board = file("titled.txt", "begin 1\n3->11\n8->17\nfinish 30\nSnake 19 5\nSnake 27 14\n");
  const { stdout, stderr } = await turnlabHere([
    "ladders",
    "solve",
    "--board",
    board,
    "--players",
    "1",
    "--json",
  ]);
  expect(JSON.parse(stdout).turns.mean).toBeCloseTo(15.867291, 6);
  expect(stderr).toBe(`${board}:1: skipped "begin 1" as a title. If it is one, begin it with #.\n`);
});

test("--out writes the format that the name ends in", async () => {
  await turnlabHere([...CLASSIC, "--out", at("b.PNG"), "--svg", at("b.svg"), "--again", "6", "--die", "2d6"]);
  expect(fs.readFileSync(at("b.PNG"), "latin1").slice(1, 4)).toBe("PNG");
  expect(fs.readFileSync(at("b.svg"), "utf8")).toMatch(/2 dice of 6 faces[^]*Roll 6, and you move again/);
});

test.each([
  ["Zoë & <Tom>", false],
  ["蛇梯棋", true],
])("the PDF titled %j is one page of A4, and is an image: %s", async (title, isImage) => {
  await turnlabHere([...CLASSIC, "--out", at("b.pdf"), "--title", title]);
  const pdf = fs.readFileSync(at("b.pdf"), "latin1");
  expect(pdf.match(/^%PDF-|\/MediaBox .*/gm)).toEqual(["%PDF-", "/MediaBox [0 0 595.28 841.89]"]);
  expect(pdf.includes("/Subtype /Image")).toBe(isImage);
});

test("squares on which no jump fitted are counted", async () => {
  const { stdout, stderr } = await turnlabHere([
    "ladders",
    "board",
    "3",
    file("long.txt", "Snake 100 20 30"),
    "--seed",
    "a",
  ]);
  expect(stdout).toBe("# Seed: a\nfinish 8\nwidth 3\n");
  expect(stderr).toContain("7 squares stay empty");
});

test.each([
  [[...CLASSIC, "--svg", at("x.pdf")], "Use --out for a .png or a .pdf."],
  [[...CLASSIC, "--out", at("x.jpg")], "must end in .svg, .png or .pdf."],
  [[...CLASSIC, "--out", at("x.pdf"), "--layout", "spiral"], 'layout must be zigzag or rows, not "spiral".'],
  [["ladders", "board", "5", "data/ladders/course.txt", "--finish", "9"], "--finish goes with --board."],
])("%j is refused", async (args, message) => {
  expect(await turnlabHere(args)).toEqual({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining(message),
  });
  expect(fs.existsSync(at("x.pdf"))).toBe(false);
});
