import { smallText } from "../../games/pandemic/testing/small";
import { turnlabHere } from "../testing/in-process";
import { scratch } from "../testing/turnlab";

const { file } = scratch();
/** The PI starts at 55.25, and `greedy` adds 1 to it each day. */
const scenario = file(
  "steady.txt",
  smallText({ settings: { winAt: 60, lastDay: 8 }, actions: ["Boost, world, 1, 0, 0, 0, 0, economy +4,"] }),
);
const plugin = file("mine.js", "exports.measures = { second: (game) => game.piAfter(2) };");

function pandemic(command: string) {
  const common = ["--scenario", scenario, "--games", "3", "--seed", "s", "--plugin", plugin];
  return turnlabHere(["pandemic", ...command.split(" "), ...common]);
}

test("simulate prints a plug-in's measure under the built-in ones", async () => {
  expect((await pandemic("simulate --measure second")).stdout).toMatch(
    /Mean deaths[^]*\nsecond +57\.25 +57\.25 to 57\.25 +3\n$/,
  );
});

test("sweep prints a table, or CSV", async () => {
  const command = "sweep --vary winAt=57,60 --measure second";
  expect((await pandemic(command)).stdout).toMatch(
    /\ngreedy +57 +1\.00 ±0\.56 +2\.00 ±0\.00 .* 57\.25 ±0\.00\n/,
  );
  expect((await pandemic(`${command} --csv`)).stdout.split("\n")).toEqual([
    expect.stringMatching(/^winAt,second,secondLow,secondHigh,policy,seed,games,won,.*,deathsHigh$/),
    expect.stringMatching(/^57,57.25,57.25,57.25,greedy,s,3,3,/),
    expect.stringMatching(/^60,57.25,57.25,57.25,greedy,s,3,3,/),
    "",
  ]);
});

test("difference makes every change at once", async () => {
  expect((await pandemic("difference --change policy=idle --change lastDay=20")).stdout).toMatch(
    /with policy=idle, lastDay=20\n[^]*\ndays +5\.00 +20\.00 +\+15\.00 /,
  );
});

test.each([
  ["difference", "Say what to change, such as --change capitalIncome=4000."],
  ["difference --change lastDay", '--change takes NAME=VALUE, such as capitalIncome=4000, not "lastDay".'],
  ["difference --change lastDay=", '"lastDay" needs a new value.'],
  ["difference --change lastDay=4 --change lastDay=5", '"lastDay" is changed twice. Give it one new value.'],
  ["simulate --measure secnod", 'No plug-in exports a measure named "secnod". Did you mean "second"?'],
])("%s is refused in one line", async (command, message) => {
  expect(await pandemic(command)).toEqual({ status: 2, stdout: "", stderr: `${message}\n` });
});
