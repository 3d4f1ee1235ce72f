import { packagePath } from "../../core/package.node";
import { turnlabHere } from "../testing/in-process";
import { scratch } from "../testing/turnlab";

const classic = ["--board", packagePath("data", "ladders", "classic.txt")];
const { file } = scratch();
const ladders = (words: string, ...more: string[]) => turnlabHere(["ladders", ...words.split(" "), ...more]);

// Recorded when these rules were added, so that a seed goes on giving the same games.
test.each([
  ["2d6", [18677, 15, 113]],
  ["weights:3,0,1.5,1,1,2", [23203, 18, 89]],
])("a seed gives the same games with %s and every rule", async (die, figures) => {
  const config = file("house.txt", "Ladder 8 5 30\nSnake 8 5 30\nSkip 5 0 2\nHoldQ 5 1 2");
  const rules = "--again 6 --third home --enter 4 --bump --from 0,3,5 --overshoot bounce";
  const { stdout } = await ladders(
    `simulate 8 ${die} 3`,
    config,
    ...`${rules} --games 300 --seed pin --json`.split(" "),
  );
  const { moves, turns } = JSON.parse(stdout);
  expect([moves, turns.median, turns.max]).toEqual(figures);
});

test.each([
  "play --json",
  "simulate --games 50 --json",
  "solve --json",
  "board",
  "sweep --games 50 --vary players=1,2",
])("%s warns once of a stranded token, apart from its result", async (command) => {
  const { status, stdout, stderr } = await ladders(`${command} --die 2d6`, ...classic);
  expect([status, stdout.includes("Warning")]).toEqual([0, false]);
  expect(stderr).toMatch(/^Warning: .* stranded on square 99.*--overshoot.*\n$/);
});

test("flags turn off a board file's rules", async () => {
  const board = file("rules.txt", "finish 12\nagain 6\nthird lost\nenter 6\nbump");
  const moves = async (...flags: string[]) =>
    (await ladders("play --json --seed a --rolls 6,6,1,1 --board", ...flags)).stdout;
  const plain = await moves(file("plain.txt", "finish 12"));
  expect(await moves(board)).not.toBe(plain);
  expect(await moves(board, "--again", "off", "--enter", "off", "--no-bump")).toBe(plain);
});

test.each(["solve", "board"])("%s answers --bump off with the flag that does it", async (command) => {
  const { status, stderr } = await ladders(`${command} --bump off`, ...classic);
  expect([status, stderr]).toEqual([2, expect.stringContaining("--no-bump to turn it off")]);
});
