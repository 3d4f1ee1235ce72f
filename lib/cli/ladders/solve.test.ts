import { ladders } from "../../index";
import { turnlabHere } from "../testing/in-process";
import { scratch } from "../testing/turnlab";

const { file } = scratch();
const COURSE = "data/ladders/course.txt";
const solve = (...args: string[]) => turnlabHere(["ladders", "solve", ...args]);

test("prints the classic board's figures and a histogram, within 80 columns", async () => {
  const { status, stdout } = await solve("--board", "data/ladders/classic.txt", "--players", "1");
  expect(status).toBe(0);
  expect(stdout).toMatch(/Mean turns +39\.225122\n/);
  expect(stdout).toMatch(/20–29 +\d+\.\d% +█{40}\n/);
  expect(stdout).toContain("least 7, likeliest 22, median 32");
  expect(stdout).not.toContain("Seed");
  expect(Math.max(...stdout.split("\n").map((line) => line.length))).toBeLessThanOrEqual(80);
});

test("--json is the library's answer for board 0 of the seed", async () => {
  const request = { config: ladders.readConfig(COURSE), size: 5, seed: "a" };
  const { stdout } = await solve(
    "5",
    "6",
    "2",
    COURSE,
    "--seed",
    "a",
    "--overshoot",
    "bounce",
    "--turns",
    "5..9",
    "--json",
  );
  const board = ladders.makeBoard(request);
  expect(JSON.parse(stdout)).toEqual(
    await ladders.solve({ board, seed: "a", overshoot: "bounce", turns: [5, 9] }),
  );
});

test("a slow board shows its true mean, and no bars of the few turns that are listed", async () => {
  const { stdout } = await solve("--board", "lib/games/ladders/testing/slow-board.txt", "--players", "1");
  expect(stdout).toMatch(/Mean turns +2,612,138,802\n/);
  expect(stdout).not.toContain("█");
});

test("says when no game ends, and when some do not", async () => {
  const wall = await solve("--board", file("wall.txt", "finish 9\nSnake 4 0\nSnake 5 0"), "--die", "2");
  expect([wall.status, wall.stdout]).toEqual([0, expect.stringContaining("blocked")]);
  const { stdout } = await solve(
    "--board",
    file("trap.txt", "finish 2\nHold 1 5"),
    "--die",
    "2",
    "--literal",
  );
  expect(stdout).toMatch(/The game ends +75\.0000%[^]*P1 wins +66\.6667%[^]*Some games never end/);
});

test("solves a plug-in's square", async () => {
  const kind = `{ name: "Home", fields: [], movement: "alone", land: (visit) => visit.sendTo(visit.finish) }`;
  const plugin = file("home.js", `exports.kinds = [${kind}];`);
  const { stdout } = await solve(
    "--board",
    file("home.txt", "finish 2\nHome 1"),
    "--die",
    "2",
    "--plugin",
    plugin,
  );
  expect(stdout).toMatch(/Mean turns +1\.000000\n/);
});

test("a game that cannot be solved gets one line that points to simulate", async () => {
  const { status, stdout, stderr } = await solve("10", "6", "3", COURSE, "--seed", "a");
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr).toMatch(/^[^\n]*Use simulate[^\n]*\n$/);
});

test("the library checks its arguments", async () => {
  await expect(ladders.solve({ config: "", games: 5 } as never)).rejects.toThrow('Unknown option "games"');
  await expect(ladders.solve({ config: "" }, { workers: 2 } as never)).rejects.toThrow(
    'Unknown option "workers"',
  );
  await expect(ladders.visits({ config: "", players: 2 })).rejects.toThrow("for 1 player");
  expect(await ladders.visits({ config: "", size: 3 })).toHaveLength(9);
});

test("names the die and the rules in force, from the file and the options, if there are any", async () => {
  const board = file("ruled.txt", "finish 12\nagain 6\n");
  const text = async (...options: string[]) => (await solve("--board", board, ...options)).stdout;
  expect(await text("--die", "8", "--overshoot", "bounce")).toContain(
    "\nRules: die 8; overshoot bounce; again 6\n",
  );
  expect(await text("--again", "off")).not.toContain("Rules");
});

test("a tiny chance has no exponent", async () => {
  // Each turn wins with a chance of a half, so 49 turns pass once in 2⁴⁹ games.
  const { stdout } = await solve("--board", file("one.txt", "finish 1"), "--die", "2", "--players", "1");
  expect(stdout).toMatch(/^Takes 50 to 100 turns +<0\.0001%$/m);
});
