// A student's checkout, in which a built-in square is edited and the project built again.
import { spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { scratch } from "../../../cli/testing/turnlab";
import { packagePath } from "../../../core/package.node";
import { study } from "../../../notebook/testing/study";

const { at, file, folder } = scratch();
const node = (...args: string[]) =>
  spawnSync(process.execPath, args, { cwd: folder, encoding: "utf8", input: "" });
const turnlab = (command: string) => node("bin/turnlab.js", ...command.split(" ")).stdout;
const HOLD = at("lib/games/ladders/squares/hold.ts");
const edit = (from: string | RegExp, to: string) =>
  fs.writeFileSync(HOLD, fs.readFileSync(HOLD, "utf8").replace(from, to));
const isApproved = () => node("scripts/approve-rules.js", "--check").status === 0;

beforeAll(() => {
  for (const name of ["bin", "data", "lib", "scripts", "package.json", "tsconfig.json"]) {
    fs.cpSync(packagePath(name), at(name), { recursive: true });
  }
  fs.symlinkSync(packagePath("node_modules"), at("node_modules"));
  node("-e", 'require("./scripts/rules-fingerprint").approveRules()');
});

test("a comment or a new line break leaves the fast engines on", () => {
  edit('name: "Hold",', '// Mine.\n  name:\n    /** Mine too. */ "Hold",');
  expect(isApproved()).toBe(true);
});

test("an edit to a square shows in play, simulate, solve and the report", () => {
  edit(/steps: .*/, "steps: () => 6,");
  expect(isApproved()).toBe(false);
  expect(node("scripts/setup.js", "--no-install").stderr).toContain("rules have been edited");

  // Every roll is 2, and every free square a Hold +1. So a game took four turns, and now takes two: 0, 2, 8.
  file("holds.txt", "Hold 100 1 1");
  const setup = "3 faces:2 2 holds.txt --seed a --json";
  expect(JSON.parse(turnlab(`ladders play ${setup}`).trim().split("\n").at(-1)).turns).toBe(2);
  expect(JSON.parse(turnlab(`ladders simulate ${setup}`)).turns.mean).toBe(2);
  expect(JSON.parse(turnlab(`ladders simulate ${setup} --boards 1`)).turns.mean).toBe(2);
  expect(JSON.parse(turnlab(`ladders solve ${setup}`)).turns.mean).toBeCloseTo(2, 9);

  const cell = `import { ladders } from "../lib";
    const { turns } = await ladders.estimate({ config: "Hold 100 1 1", size: 3, die: "faces:2" });
    console.log("It takes", String(turns), "turns.");`;
  const { read } = study(folder, { mine: ["# Mine", cell] });
  turnlab("report");
  expect(read("figures/report.md")).toContain("It takes 2 turns.");
});
