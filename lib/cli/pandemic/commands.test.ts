import { spawn } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import { parseSave } from "../../games/pandemic/files/save";
import { originalFile } from "../../games/pandemic/testing/original";
import { smallText } from "../../games/pandemic/testing/small";
import { turnlabHere } from "../testing/in-process";
import { PROGRAM, scratch } from "../testing/turnlab";

const { folder, at, file } = scratch();
/** The PI starts at 55.25, and each Boost adds 3 to it. */
const scenario = file(
  "small.txt",
  smallText({
    settings: { winAt: 60, loseBelow: 54, staff: 1 },
    actions: ["Boost, region, 3, 100, 2, 0, 900, economy +18, Up."],
    events: ["Dip, world, 1, economy -1, Down."],
  }),
);
const pandemic = (...args: string[]) => turnlabHere(["pandemic", ...args], { cwd: folder });
const playing = (save: string) => [
  "pandemic",
  "play",
  "--seed",
  "s",
  "--scenario",
  scenario,
  "--save",
  at(save),
];
/** A full stop is a bare Enter. */
const play = (save: string, keys: string) =>
  turnlabHere(playing(save), { input: `${keys.replaceAll(".", "").replaceAll(" ", "\n")}\n` });
const savedIn = (save: string) => parseSave(fs.readFileSync(at(save), "utf8"), save);

describe("play", () => {
  test("a second game is told that the save is in use, and Ctrl-C frees it", async () => {
    const first = spawn(process.execPath, [PROGRAM, ...playing("shared")]);
    const ended = once(first, "exit");
    await once(first.stdout, "data");
    const second = await play("shared", "1");
    first.kill("SIGINT");
    expect(second).toMatchObject({ status: 2, stderr: expect.stringContaining("in use by another game") });
    expect(await ended).toEqual([130, null]);
    expect([fs.existsSync(at("shared")), fs.existsSync(at("shared.lock"))]).toEqual([false, false]);
  });

  test("a win from the hand and the market is explained, and removes the save", async () => {
    const { status, stdout } = await play("win", "1 3 1 y north . 2 3 1 .");
    expect(status).toBe(0);
    expect(stdout).toContain("Boost needs 1 more staff.\nBuy 1 staff at the market, for 80 capital?");
    expect(stdout).toMatch(
      /Event: Dip[^]*Day 2 of 60[^]*Capital 4,820 {3}Staff 0[^]*You won[^]*Doing nothing +lost on day 6/,
    );
    expect(fs.existsSync(at("win"))).toBe(false);
  });

  test("a loss is shown even if the input ends on its last event", async () => {
    expect((await play("loss", `1${" p .".repeat(5)} p`)).stdout).toContain(
      "On day 6 the PI fell to 53.7, below 54.",
    );
    expect(fs.existsSync(at("loss"))).toBe(false);
  });

  test("bad input asks again, going back costs nothing, and the end of input saves", async () => {
    const { status, stdout } = await play("bad", "9 1 x 1 4 -1 2 0 3 1 y 0 0 2 2 72 1e1 3 0 ? .");
    expect(status).toBe(0);
    expect(stdout.match(/is not a choice here/g)).toHaveLength(6);
    expect(stdout).toMatch(/Bree, North[^]*Saved on day 1/);
    expect(savedIn("bad").resources).toEqual({ capital: 4790, staff: 1, equipment: 13 });
  });

  test("a game in two sittings ends where one does, and a new game asks first", async () => {
    await play("once", "1 p . 3 r p . p . 0");
    await play("twice", "1 p . 3 r");
    expect((await play("twice", "1 n 2 p . p . 0")).stdout).toContain("A new game replaces the saved one.");
    expect(savedIn("twice")).toEqual(savedIn("once"));
    await play("twice", "1 y");
    expect(savedIn("twice").day).toBe(1);
  });

  test.each(["SIGINT", "SIGKILL"] as const)("%s loses no finished day", async (signal) => {
    const game = spawn(process.execPath, [PROGRAM, ...playing(signal)]);
    let output = "";
    game.stdout.on(
      "data",
      (piece) => (output += piece).includes("Press Enter") && !game.killed && game.kill(signal),
    );
    game.stdin.write("1\np\n");
    await once(game, "close");
    expect(savedIn(signal).day).toBe(2);
  });

  test("a damaged save is reported and left as it is", async () => {
    await play("hurt", "1 0");
    const damaged = fs.readFileSync(at("hurt"), "utf8").slice(0, -40);
    file("hurt", damaged);
    expect(await play("hurt", "1 y")).toMatchObject({
      status: 2,
      stdout: "",
      stderr: expect.stringMatching(/damaged.*left as it is.*\n$/),
    });
    expect(fs.readFileSync(at("hurt"), "utf8")).toBe(damaged);
  });
});

test("decode undoes encode, and either form plays the same", async () => {
  const scrambled = file("scrambled.txt", (await pandemic("encode", scenario)).stdout);
  expect(fs.readFileSync(scrambled, "utf8")).not.toContain("Boost");
  expect((await pandemic("decode", scrambled)).stdout).toBe(fs.readFileSync(scenario, "utf8"));
  const simulate = (each: string) => pandemic("simulate", "--scenario", each, "--games", "2", "--seed", "s");
  const [one, other] = [await simulate(scenario), await simulate(scrambled)];
  expect(one.stdout).toMatch(/^2 games of greedy, seed s/);
  expect(other).toEqual(one);
});

test("import prints a scenario that loads, and its notes apart", async () => {
  const { stdout, stderr } = await pandemic("import", file("old.txt", originalFile()));
  expect(stderr).toContain("Left out");
  expect(
    (
      await turnlabHere(["pandemic", "play", "--scenario", file("new.txt", stdout)], {
        cwd: folder,
        input: "1\n",
      })
    ).stdout,
  ).toContain("Atlantis");
  expect(savedIn("pandemic.save").resources.capital).toBe(4950);
});

test("a plug-in whose policies are null has none", async () => {
  const plugin = file("none.js", "exports.kinds = []; exports.policies = null;");
  const args = ["simulate", "--games", "5", "--seed", "s", "--workers", "1"];
  expect(await pandemic(...args, "--plugin", plugin)).toEqual({ ...(await pandemic(...args)), status: 0 });
});

test("a plug-in's policy gives the same JSON inline and on threads", async () => {
  const plugin = file(
    "mine.ts",
    'import { pandemic } from "turnlab"; export const policies = { mine: pandemic.policies.random };',
  );
  const run = async (...more: string[]) =>
    (await pandemic("simulate", "--games", "60", "--seed", "s", "--json", ...more)).stdout;
  const inline = await run("--policy", "random", "--workers", "1");
  expect(JSON.parse(inline)).toMatchObject({ seed: "s", games: 60, days: { median: expect.any(Number) } });
  expect(await run("--policy", "mine", "--plugin", plugin, "--workers", "2")).toBe(
    inline.replace("random", "mine"),
  );
});

test.each([
  [["play", "--save", "."], "it is a folder"],
  [
    ["play", "--save", "small.txt"],
    "not a turnlab saved game, or its start is damaged. It was left as it is",
  ],
  [["play", "--save", "nowhere/game"], "Cannot write nowhere/game"],
  [["play", "--save", "small.txt", "--scenario", "small.txt"], "already uses that file"],
  [["play", "--scenario", "absent.txt"], "no such file"],
  [["simulate", "--games", "many"], "games must be a whole number"],
  [["encode", file("broken.txt", smallText({ settings: { staff: -1 } }))], "broken.txt:4: staff must be"],
  [["decode", "small.txt"], "not a scrambled scenario or save"],
])("refusal %# is one line", async (args, message) => {
  const { status, stdout, stderr } = await pandemic(...args);
  expect([status, stdout, stderr.split("\n").length]).toEqual([2, "", 2]);
  expect(stderr).toContain(message);
});
