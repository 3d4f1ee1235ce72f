import { execFileSync } from "node:child_process";
import { study } from "../notebook/testing/study";
import { scratch, turnlab } from "./testing/turnlab";

const { at } = scratch();

test("a study that cannot reach turnlab gets a link, through which cells and npx find it", () => {
  const { folder, shown } = study(at("linked"), {
    mine: ['import { format } from "turnlab";\nconsole.log(format.percent(0.5));'],
  });
  expect(turnlab(["init", at("linked")]).stdout).toContain("Linked node_modules/turnlab");
  expect(turnlab(["report", "mine"], { cwd: folder }).status).toBe(0);
  expect(shown("notebooks/mine.ipynb")).toEqual([["50.0%\n"]]);
  expect(String(execFileSync(at("linked/node_modules/.bin/turnlab"), ["--version"]))).toMatch(/^\d+\.\d+/);
});
