import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import { turnlabHere } from "../testing/in-process";
import { PROGRAM, scratch, turnlab } from "../testing/turnlab";

const { file } = scratch();
const SETUP = ["10", "6", "3", "data/ladders/course.txt"];

/** A square that tells the first roll made on it, and then does `then`. */
const squareThat = (name: string, then: string): string[] => [
  ...["10", "6", "3", file("spy.txt", "Spy 100"), "--workers", "1", "--plugin"],
  file(name, `let told; exports.kinds = [{ name: "Spy", fields: [], land(visit) { ${then} } }];`),
];

test("a study that fails tells the seed that it chose, which repeats the failure", () => {
  const throws = "throw new Error(Array.from({ length: 12 }, () => visit.rollAgain()).join(''));";
  const args = ["ladders", "simulate", ...squareThat("throws.js", throws)];
  const first = turnlab(args);
  const [, failure, seed] = /^(.*\d{12}.*\n).*--seed (\w+)\n$/.exec(first.stderr) ?? [];
  expect(first.status).toBe(1);
  expect(turnlab([...args, "--seed", seed]).stderr).toBe(failure);
});

test("an interrupted study tells the seed that it chose", async () => {
  const setup = squareThat("tells.js", "told ??= process.stdout.write('begun');");
  const child = spawn(process.execPath, [PROGRAM, "ladders", "simulate", ...setup, "--games", "1e9"]);
  let stderr = "";
  child.stderr.on("data", (text) => (stderr += text));
  child.stdout.once("data", () => child.kill("SIGINT"));
  expect((await once(child, "close"))[0]).toBe(130);
  expect(stderr).toMatch(/--seed \w{8}\n$/);
});

test.each([
  [["play", ...SETUP], "Name the game first, as in: turnlab ladders play\n"],
  [["ladders", "board", "5", SETUP[3], "--title", "Mine"], "--title goes with --out FILE or --svg FILE.\n"],
  [
    ["ladders", "simulate", ...SETUP, "--boards", "20000"],
    "boards, 20,000, must not be more than games, 10,000.\n",
  ],
])("%j gets one line", async (args, stderr) => {
  expect(await turnlabHere(args)).toEqual({ status: 2, stdout: "", stderr });
});

test.each([["play"], ["simulate", "--games", "5"]])("%s points out an empty board", async (...command) => {
  expect((await turnlabHere(["ladders", ...command, "5", "6", "2", file("empty.txt", "")])).stdout).toContain(
    "is empty",
  );
  expect((await turnlabHere(["ladders", ...command, ...SETUP])).stdout).not.toContain("is empty");
});

test("a sweep's table names its band", async () => {
  const args = ["ladders", "sweep", ...SETUP, "--games", "5", "--turns", "1..30", "--vary", "size=4"];
  expect((await turnlabHere(args)).stdout).toContain("the band is 1 to 30 turns");
});

(fs.existsSync("/dev/full") ? test : test.skip)("output to a full disk gets one clear line", () => {
  const full = fs.openSync("/dev/full", "w");
  const { status, stderr } = spawnSync(process.execPath, [PROGRAM, "--help"], {
    stdio: ["ignore", full, "pipe"],
    encoding: "utf8",
  });
  fs.closeSync(full);
  expect([status, stderr]).toEqual([2, "Cannot write the output: the disk is full.\n"]);
});
