import { execSync } from "node:child_process";
import * as fs from "node:fs";
import { shellWord } from "../../core/shell";
import { turnlabHere } from "../testing/in-process";
import { PROGRAM, scratch } from "../testing/turnlab";

const { at, file } = scratch();
const TEXT = "# Mine\nfinish 24\nLadder 3 10\nHold 12 -2\nSnake 21 2\nSnake 22 1\n";
const BOARD = file("mine.txt", TEXT);
const ladders = (...args: string[]) => turnlabHere(["ladders", ...args]);
const TUNE = ["tune", "--board", BOARD, "--turns", "4..10", "--budget", "20000", "--seed", "a"];

test("tune --board lists its changes, and its commands give its figure again", async () => {
  const { status, stdout } = await ladders(
    ...TUNE,
    "--players",
    "3",
    "--overshoot",
    "bounce",
    "--again",
    "6",
    "--from",
    "0,1,2",
    "--out",
    at("new.txt"),
  );
  expect(status).toBe(0);
  const rows = [...stdout.matchAll(/^((?:Add|Remove|Change) .*?) +([\d.]+)% /gm)];
  expect(rows.length).toBeGreaterThan(0);
  for (const [, change] of rows) expect(fs.readFileSync(at("new.txt"), "utf8")).toContain(`# ${change}\n`);
  expect(fs.readFileSync(at("new.txt"), "utf8")).toMatch(/^again 6$/m);
  const program = [process.execPath, PROGRAM].map(shellWord).join(" ");
  const [check] = [...stdout.matchAll(/^ {2}turnlab (.*)$/gm)].map(([, command]) =>
    execSync(`${program} ${command}`, { encoding: "utf8" }),
  );
  expect(Number(/^Takes 4 to 10 turns +([\d.]+)%/m.exec(check)![1]).toFixed(1)).toBe(rows.at(-1)![2]);
  expect(fs.existsSync(at("new.pdf"))).toBe(true);
});

test.each([[TUNE], [["effects", "--board", BOARD, "--seed", "a"]]])(
  "%j is the same on threads",
  async (command) => {
    const { stdout } = await ladders(...command, "--json", "--workers", "1");
    expect(JSON.parse(stdout).exact).toBe(true);
    expect((await ladders(...command, "--json", "--workers", "2")).stdout).toBe(stdout);
  },
);

test.each([
  [["--out", BOARD], /already uses that file/],
  [["--out-board", BOARD], /already uses that file/],
  [["--pin", "die=4"], /cannot be used with/],
  [["--changes", "many"], /changes must be a whole number/],
])("tune --board refuses %j, and keeps the board", async (args, message) => {
  const { status, stderr } = await ladders(...TUNE, ...args);
  expect([status, stderr]).toEqual([2, expect.stringMatching(message)]);
  expect(fs.readFileSync(BOARD, "utf8")).toBe(TEXT);
});

(fs.existsSync("/dev/full") ? test : test.skip)("a full disk does not cost tune its result", async () => {
  const { status, stdout, stderr } = await ladders(...TUNE, "--out", "/dev/full");
  expect([status, stderr]).toEqual([2, expect.stringContaining("the disk is full")]);
  expect(stdout).toContain("of games are in the band");
  expect(stdout).not.toContain("Wrote");
});

test("effects names what a game cannot end without", async () => {
  const board = file("wall.txt", "finish 9\nLadder 2 7\nSnake 4 0\nSnake 5 0");
  const { stdout } = await ladders("effects", "--board", board, "--die", "2", "--out", at("wall.svg"));
  expect(fs.readFileSync(at("wall.svg"), "utf8")).toContain(">needed<");
  expect(stdout).toMatch(/^Ladder 2 → 7 +n\/a +0\.0%/m);
  expect(stdout).toContain("Without Ladder 2 → 7, no game can end.");
});

test.each([
  [["--out", at("effects.gif")], /must end in \.svg/],
  [["--title", "Mine"], /go with --out/],
])("effects refuses %j before it starts", async (args, message) => {
  const { status, stdout, stderr } = await ladders("effects", "--board", BOARD, ...args);
  expect([status, stdout, stderr]).toEqual([2, "", expect.stringMatching(message)]);
});

test("tune --board says when its band is the default, and does not blame the board for missing it", async () => {
  const text = async (...options: string[]) => {
    const { stdout } = await ladders(
      "tune",
      "--board",
      BOARD,
      "--budget",
      "1000",
      "--changes",
      "1",
      "--seed",
      "a",
      ...options,
    );
    return stdout.replace(/\s+/g, " ");
  };
  const [unasked, asked] = [await text(), await text("--turns", "50..100")];
  expect(unasked).toMatch(/50 to 100 turns is the default band.* --turns 1\.\.\d+/);
  expect(unasked).not.toContain("too short");
  expect(asked).toContain("too short");
  expect(asked).not.toContain("default band");
});
