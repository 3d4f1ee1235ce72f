import * as path from "node:path";
import { turnlabHere } from "../cli/testing/in-process";
import { scratch } from "../cli/testing/turnlab";
import { study } from "./testing/study";

const { folder } = study(scratch().at("study"), { "Who-wins": ["1;"], "2-who-loses": ["1;"] });

// A parameter that no notebook has is refused once the notebooks are found, and before any of them runs.
const report = async (name: string) =>
  (await turnlabHere(["report", name, "--set", "none=1", "--out", "out"], { cwd: folder })).stderr;

test.each(["Who wins?", "who-wins", "Who loses"])("%j finds its notebook", async (name) => {
  expect(await report(name)).toContain('has a parameter "none"');
});

test.each(["who", path.join("who", "wins")])("%j finds none", async (name) => {
  expect(await report(name)).toContain("There is no notebook");
});
