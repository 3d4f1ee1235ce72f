import { spawnSync } from "node:child_process";
import { packagePath } from "./core/files.node";

/** A file, the text that it is linted as if it held, and the rules that must refuse that. */
const CASES: [string, string, string[]][] = [
  ["stats/new.ts", 'import "../core/errors";', []],
  ["core/new.ts", 'import "../stats/moments";', ["import-x/no-restricted-paths"]],
  ["markov/new.ts", 'export type { Rules } from "../games/ladders/rules";', ["import-x/no-restricted-paths"]],
  ["notebook/new.ts", 'void import("../report/write");', ["import-x/no-restricted-paths"]],
  ["report/new.ts", 'import "../games/ladders/rules";', ["import-x/no-restricted-paths"]],
  ["games/arena/new.ts", 'import "../ladders/rules";', ["import-x/no-restricted-paths"]],
  ["games/arena/new.ts", 'import "./rules";', []],
  ["games/arena/new.ts", 'import "node:fs";', ["no-restricted-imports"]],
  // core/check.ts imports core/errors.ts, and experiments/task.ts imports only types from model.ts.
  ["core/errors.ts", 'export { numeric } from "./check";', ["import-x/no-cycle"]],
  ["core/errors.ts", 'void import("./check");', ["import-x/no-cycle"]],
  ["experiments/model.ts", 'export type { Task } from "./task";', ["import-x/no-cycle"]],
];

// ESLint loads its config with `import()`, which Jest's sandbox does not allow.
const LINT = `(async () => {
  const eslint = new (require("eslint").ESLint)();
  for (const [file, text] of JSON.parse(process.argv[1])) {
    const [{ messages }] = await eslint.lintText(text, { filePath: "lib/" + file });
    console.log(JSON.stringify([file, text, messages.map(({ ruleId }) => ruleId)]));
  }
})()`;

test("the linter refuses an import against the layers, and a circle of imports", () => {
  const { stdout, stderr } = spawnSync(process.execPath, ["-e", LINT, JSON.stringify(CASES)], {
    cwd: packagePath(),
    encoding: "utf8",
  });
  expect(stderr).toBe("");
  expect(JSON.parse(`[${stdout.trim().replaceAll("\n", ",")}]`)).toEqual(CASES);
});
