import * as fs from "node:fs";
import { SANCTUARY } from "../../games/arena/testing/arenas";
import { turnlabHere } from "../testing/in-process";
import { scratch, turnlab } from "../testing/turnlab";

const { at, file, folder } = scratch();
const arena = (words: string) => turnlabHere(["arena", ...words.split(" ")], { cwd: folder });
const arenaUnder = (env: object, words: string) =>
  turnlab(["arena", ...words.split(" ")], { cwd: folder, env });
fs.copyFileSync(SANCTUARY, at("temple.json"));
file("loop.js", "export function act() { for (;;); }");
file(
  "talker.js",
  "console.log(new Date(2020, 5, 1).toString());\nexport const act = () => ({ wait: true });",
);

test("from `new` to a race, its log and its replay", async () => {
  expect((await arena("new mine.ts")).stdout).toContain("turnlab arena run mine.ts smart --watch");
  const played = await arena("run mine.ts smart --seed s --watch --replay race.json");
  expect(played).toMatchObject({ status: 0, stderr: "" });
  expect(played.stdout).toMatch(
    /^Round 1\n[^]*\[mine, turn \d+\] Opening the [^]*┌[^]*smart wins in \d+ turns\. Par is \d+\. Seed "s"\.\n$/,
  );
  expect((await arena("replay race.json")).stdout).toBe(played.stdout.replace(/(^\[mine.*\n)+\n/m, ""));
  expect((await arena("replay race.json --json")).stdout).toBe(
    (await arena("run mine.ts smart --seed s --json")).stdout,
  );
});

test("--json prints the result alone; the log goes to standard error, the same in any time zone", () => {
  const { stdout, stderr, status } = arenaUnder(
    { TZ: "Asia/Tokyo" },
    "run talker.js loop.js smart --arena temple.json --seed s --json",
  );
  expect(JSON.parse(stdout)).toEqual({
    seed: "s",
    par: 10,
    winners: ["smart"],
    gladiators: [
      { name: "talker", status: "out-of-moves", turns: 48, fault: null },
      { name: "loop", status: "fault", turns: 0, fault: expect.stringMatching(/^line 1: ran too long/) },
      { name: "smart", status: "finished", turns: 14, fault: null },
    ],
  });
  expect([status, stderr]).toEqual([0, "[talker, loading] Mon Jun 01 2020 00:00:00 GMT+0000\n"]);
});

test("`generate` prints the arena that `run` makes from the same seed, which it names", async () => {
  const { stdout, stderr } = await arena("generate --size 4x6");
  const seed = /^Seed: (\w+)\n$/.exec(stderr)?.[1];
  file("made.json", stdout);
  const fromFile = await arena(`run random smart --arena made.json --seed ${seed}`);
  expect([fromFile.status, fromFile.stdout]).toEqual([
    0,
    (await arena(`run random smart --size 4x6 --seed ${seed}`)).stdout,
  ]);
});

test("a tournament says how to see a fault, and that command shows it", async () => {
  file(
    "flaky.js",
    'if (Math.random() < 0.3) throw new Error("unlucky");\nexport const act = () => ({ wait: true });',
  );
  const { stdout } = await arena("tournament flaky.js smart --size 3 --matches 12 --seed t");
  expect(stdout).toMatch(/1 {2}smart +100% \(76% to 100%\)/);
  expect(stdout).toMatch(/flaky first faulted in match \d+, turn 1: line 1: Error: unlucky/);
  expect((await arena(/turnlab arena (run .*)/.exec(stdout)![1])).stdout).toContain(
    "flaky faulted on turn 1: line 1: Error: unlucky",
  );
});

const TOURNAMENT = "tournament random smart loop.js --size 4 --matches 11 --seed same --json";

test("threads give the same bytes as inline, in any locale", async () => {
  const inline = (await arena(`${TOURNAMENT} --workers 1`)).stdout;
  expect(JSON.parse(inline).ranking).toHaveLength(3);
  expect(arenaUnder({ LANG: "it_IT.UTF-8" }, `${TOURNAMENT} --workers 2`).stdout).toBe(inline);
});

test.each([
  ["run", /missing required argument/],
  ["run loop", /Did you mean "loop.js"/],
  ["run smart --size 0x3", /from 1 to 50, not 0/],
  ["run smart --arena temple.json --size 3", /cannot be used with/],
  ["run smart --arena temple.json --replay temple.json", /already uses that file/],
  ["run smart --replay loop.js", /loop.js is a script/],
  ["run smart --replay nowhere/race.json", /Cannot write nowhere.race.json/],
  ["run smart --watch --delay soon", /--delay must be a whole number/],
  ["tournament smart --matches many", /matches must be a whole number/],
  ["replay temple.json", /format is "turnlab-replay"/],
  ["new loop.js", /already exists/],
  ["new notes.txt", /Name a .ts or .js file/],
  ["new nowhere/mine.ts", /no such file or folder/],
])("`%s` gets one line, and changes no file", async (words, message) => {
  const contents = () => fs.readdirSync(folder).map((name) => [name, fs.readFileSync(at(name), "utf8")]);
  const before = contents();
  const { status, stdout, stderr } = await arena(words);
  expect([status, stdout, stderr.split("\n").length]).toEqual([2, "", 2]);
  expect(stderr).toMatch(message);
  expect(contents()).toEqual(before);
});
