import { spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { packagePath } from "../../core/package.node";
import { caseText } from "../../games/ladders/testing/cases";
import { turnlabHere } from "../testing/in-process";
import { PROGRAM, scratch, turnlab } from "../testing/turnlab";

const { at, file, folder } = scratch();
const COURSE = packagePath("data", "ladders", "course.txt");
const SETUP = ["10", "6", "3", COURSE];
const jsonLines = (text: string) =>
  text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
const movesOf = (stdout: string) => jsonLines(stdout).filter((line) => "roll" in line);

test.each(jsonLines(caseText("scripted-games.jsonl")))(
  "scripted game: $name",
  async ({ board, die, players, options, rolls, moves }) => {
    const setup = ["--board", file("board.txt", board), "--die", `${die}`, "--players", `${players}`];
    expect(
      movesOf(
        (await turnlabHere(["ladders", "play", ...setup, ...options, "--rolls", rolls.join(), "--json"]))
          .stdout,
      ),
    ).toEqual(moves);
  },
);

test("the course's form plays from piped keys, without colour, and the end of input quits", () => {
  const { status, stdout } = turnlab([...SETUP, "--seed", "a"], {
    input: "C\r\nwhat\nr\n",
    env: { FORCE_COLOR: "1" },
  });
  expect(status).toBe(0);
  expect(stdout).toMatch(/^Seed: a\n[^]*P3 rolls [^]*print the map[^]*Quit after 1 turn\./);
  expect(stdout).not.toContain("\x1b");
});

test("a game loads no heavy package", () => {
  const spy = file(
    "spy.js",
    "process.on('exit', () => console.error(Object.keys(require.cache).join('\\n')));",
  );
  const { stderr } = spawnSync(process.execPath, ["-r", spy, PROGRAM, ...SETUP], {
    input: "q",
    encoding: "utf8",
  });
  expect(stderr).toContain("commander");
  expect(stderr).not.toMatch(/node_modules.(danfo|plotly|jsdom|tslab|bullmq|zod|quickjs)/);
});

test("`board` prints the board that `play` uses, and `play` is game 0 of `simulate`", async () => {
  const board = file(
    "printed.txt",
    (await turnlabHere(["ladders", "board", "10", COURSE, "--seed", "x y", "--svg", at("board.svg")])).stdout,
  );
  const played = (await turnlabHere([...SETUP, "--seed", "x y", "--json"])).stdout;
  expect(
    (await turnlabHere(["ladders", "play", "--board", board, "--players", "3", "--seed", "x y", "--json"]))
      .stdout,
  ).toBe(played);
  await turnlabHere([
    "ladders",
    "simulate",
    ...SETUP,
    "--seed",
    "x y",
    "--games",
    "5",
    "--each",
    at("each.csv"),
  ]);
  const rows = fs.readFileSync(at("each.csv"), "utf8").trim().split("\n");
  const { turn, player } = movesOf(played).at(-1);
  expect(rows).toHaveLength(6);
  expect(rows[1]).toMatch(`0,0,finished,${turn},${movesOf(played).length},${player},`);
  expect(fs.readFileSync(at("board.svg"), "utf8")).toContain("FINISH");
});

test("a blocked board is warned of on standard error", async () => {
  const { status, stderr } = await turnlabHere([
    "ladders",
    "play",
    "--board",
    file("wall.txt", "finish 15\nSnake 6 1\nSnake 7 1"),
    "--die",
    "2",
  ]);
  expect([status, stderr]).toEqual([0, expect.stringMatching(/blocked.*\(1,1\)/)]);
});

test.each([[[]], [["--json"]]])("the locale changes no byte of simulate %j", (format) => {
  const under = (LANG: string) =>
    turnlab(["ladders", "simulate", ...SETUP, "--seed", "a", "--games", "2000", ...format], {
      env: { LANG, LC_ALL: LANG },
    }).stdout;
  const plain = under("C");
  expect(under("it_IT.UTF-8")).toBe(plain);
  expect(plain).toMatch(/2,?000/);
});

test("a sweep's decimal range keeps its end, and its games are not squared", async () => {
  const { rows } = JSON.parse(
    (
      await turnlabHere([
        "ladders",
        "sweep",
        ...SETUP,
        "--vary",
        "spread=0.4..0.6:0.05",
        "--games",
        "3",
        "--json",
      ])
    ).stdout,
  );
  expect(rows.map(({ spread, games }: Record<string, number>) => [spread, games])).toEqual(
    [0.4, 0.45, 0.5, 0.55, 0.6].map((spread) => [spread, 3]),
  );
});

test("a closed pipe ends the program quietly", () => {
  const script = 'set -o pipefail; echo i | "$0" "$1" 200 6 9 "$2" --seed a | head -1';
  const { status, stdout, stderr } = spawnSync("bash", ["-c", script, process.execPath, PROGRAM, COURSE], {
    encoding: "utf8",
  });
  expect([status, stdout, stderr]).toEqual([0, "Seed: a\n", ""]);
});

test.each([
  [["1", "6", "3", COURSE], "(m) must be a whole number from 2 to 1,000, not 1"],
  [["1001", "6", "3", COURSE], "not 1001"],
  [["10", "six", "3", COURSE], '(n) must be a whole number from 2 to 1,000, not "six"'],
  [["10", "6", "1", COURSE], "(k) must be a whole number from 2"],
  [["10", "6", "-3", COURSE], "not -3"],
  [["10", "6", "3"], "Expected M N K CONFIG"],
  [["10", "6", "3", at("absent.txt")], "no such file"],
  [["10", "6", "3", folder], "it is a folder"],
  [[...SETUP, "--rolls", "3,7"], "from 1 to 6, not 7"],
  [[...SETUP, "--spread", "0"], "above 0"],
  [[...SETUP, "--overshoot", "jump"], "stay, bounce or win"],
  [[...SETUP, "--sed", "a"], "--seed"],
  [["ladders", "simulate", ...SETUP, "--turns", "100..50"], "band of turns"],
  [["ladders", "simulate", ...SETUP, "--games", "5", "--boards", "6"], "more than games"],
  [["ladders", "simulate", ...SETUP, "--games", "1e12", "--each", at("no/where.csv")], "Cannot write"],
  [["ladders", "board", "10", file("mine.txt", ""), "--svg", at("mine.txt")], "already uses"],
  [["ladders", "sweep", ...SETUP], "Say what to vary"],
  [["laders"], "ladders"],
])("bad input gets one line and status 2: %j", async (args, message) => {
  const { status, stdout, stderr } = await turnlabHere(args);
  expect([status, stdout, stderr.trimEnd().split("\n")]).toEqual([2, "", [expect.stringContaining(message)]]);
});
