import * as fs from "node:fs";
import { packagePath } from "../core/package.node";
import { notebookName } from "../notebook/new-notebook";
import { study } from "../notebook/testing/study";
import { turnlabHere } from "./testing/in-process";
import { scratch } from "./testing/turnlab";

const { at } = scratch();
const COURSE = "data/ladders/course.txt";

/** A study as `turnlab init` makes it, without the notebooks that take minutes. */
function emptyStudy(name: string) {
  const own = study(at(name), {});
  fs.cpSync(packagePath(COURSE), own.at(COURSE));
  return { ...own, run: (...args: string[]) => turnlabHere(args, { cwd: own.folder }) };
}

test("it never overwrites, from the study or from its notebooks folder", async () => {
  const own = emptyStudy("twice");
  expect((await turnlabHere(["new", "mine"], { cwd: own.at("notebooks") })).stdout).toMatch(
    /^Wrote mine\.ipynb\./,
  );
  fs.writeFileSync(own.at("notebooks/mine.ipynb"), "edited");
  expect(await own.run("new", "mine.ipynb")).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/^notebooks.mine\.ipynb already exists\. Choose another name\.\n$/),
  });
  expect(own.read("notebooks/mine.ipynb")).toBe("edited");
});

test.each([
  ["early-lead", "early-lead", "Early lead"],
  ["9-early_lead.ipynb", "9-early_lead", "Early lead"],
  [" Does the leader win? ", "Does-the-leader-win", "Does the leader win?"],
  ["e\u0301tude", "étude", "Étude"],
  ["${x}`", "x", "${x}`"],
])("the name %j is stored as %s, with the title %j", (given, stem, title) =>
  expect(notebookName(given)).toEqual({ stem, title }),
);

test.each([
  ["", "has no letter or digit"],
  ["..", "has no letter or digit"],
  ["../mine", "has a slash"],
  ["a".repeat(61), "is longer than 60 characters"],
  ["explorer", "is kept for the explorer"],
])("the name %j is refused, and nothing is written", async (name, cause) => {
  const own = emptyStudy("refused");
  const { status, stderr } = await own.run("new", name);
  expect([status, stderr.split("\n")]).toEqual([2, [expect.stringContaining(cause), ""]]);
  expect(Object.keys(own.snapshot())).toHaveLength(1);
});

test("a folder that is no study, or lacks the config, is told to run init", async () => {
  fs.mkdirSync(at("bare"));
  const run = async () => (await turnlabHere(["new", "mine"], { cwd: at("bare") })).stderr;
  expect(await run()).toMatch(/^There is no notebooks folder here\..*turnlab init/);
  fs.mkdirSync(at("bare/notebooks"));
  expect(await run()).toMatch(/^The notebook needs data.ladders.course\.txt\..*turnlab init/);
  expect(fs.readdirSync(at("bare/notebooks"))).toEqual([]);
});
