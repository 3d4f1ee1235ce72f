import * as fs from "node:fs";
import { notebookText } from "../notebook/ipynb";
import { notebookOf, study } from "../notebook/testing/study";
import { ownStudy } from "./testing/own-study";
import { turnlabHere } from "./testing/in-process";
import { scratch } from "./testing/turnlab";

const { at } = scratch();

describe("bad input is refused before any kernel starts", () => {
  const { folder, at: inside } = study(at("refusals"), { "4-treasure": ["1;"] });
  fs.writeFileSync(inside("old.ipynb"), '{ "nbformat": 3 }');
  test.each([
    [["4-tresure"], 'There is no notebook "4-tresure". Did you mean "4-treasure"?'],
    [["old.ipynb"], "old.ipynb: this is not a Jupyter notebook of format 4 (nbformat: "],
    [["--timeout", "soon"], '--timeout must be a number from 1 to 86400, not "soon".'],
  ])("%j", async (args, message) => {
    const { status, stderr } = await turnlabHere(["report", ...args], { cwd: folder });
    expect(stderr.slice(0, message.length)).toBe(message);
    expect(status).toBe(2);
  });
});

test("--out refuses a study of someone's own before anything runs", async () => {
  const { folder, snapshot, at: inside } = study(at("elsewhere"), { "1-a": ["1;"] });
  study(inside("mine"), { "1-a": ["# My edit"] });
  const before = snapshot();
  expect(await turnlabHere(["report", "1", "--out", "mine"], { cwd: folder })).toEqual({
    status: 2,
    stdout: "",
    stderr: expect.stringMatching(/^This would replace mine.notebooks.1-a\.ipynb, .* --force, .*\n$/),
  });
  expect(snapshot()).toEqual(before);
});

test("another kernel's notebook is refused if it is named", async () => {
  const { folder, at: inside } = study(at("others"), {});
  const metadata = { kernelspec: { name: "python3", language: "python" } };
  fs.writeFileSync(inside("notebooks/python.ipynb"), notebookText({ ...notebookOf("print(1)"), metadata }));
  expect(await turnlabHere(["report", "python"], { cwd: folder })).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(
      /^notebooks.python\.ipynb is a python notebook, and turnlab runs only TypeScript\.\n$/,
    ),
  });
});

test.each([
  ["--config bad.txt --out new", /^bad\.txt:2: .*"Holdd"/],
  ["--config lost.txt --out new", /^Cannot read lost\.txt: no such file/],
  ["--set players=0 --out new", /^The number of players \(k\) must be/],
  ["--set player=4 --out new", /Did you mean "players"\?/],
  ["--config mine.txt --set days=4 --out new", /^None of these notebooks has a parameter "days"/],
  ["other --config mine.txt --out new", /^--config is for notebooks that have a parameter configFile/],
  ["--set players=4", /need --out DIR/],
  ["--set players=4 --out .", /^--out would overwrite notebooks.1-turns\.ipynb/],
  ["--out mine.txt", /^Cannot make the folder mine\.txt/],
])("report %s is refused before any kernel starts", async (args, message) => {
  const own = ownStudy(at("own study"));
  const { status, stderr } = await turnlabHere(["report", ...args.split(" ")], { cwd: own.folder });
  expect(stderr).toMatch(message);
  expect([status, stderr.split("\n").length, fs.existsSync(own.at("new"))]).toEqual([2, 2, false]);
});
