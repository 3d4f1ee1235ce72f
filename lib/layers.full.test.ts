import { spawnSync } from "node:child_process";
import { packagePath } from "./core/package.node";

/** A file, the text that it is linted as if it held, and the rules that must refuse that. */
type Case = [string, string, string[]];

const CASES: Case[] = [
  ["stats/example.ts", 'import "../core/errors";', []],
  ["core/example.ts", 'import "../stats/moments";', ["import-x/no-restricted-paths"]],
  [
    "markov/example.ts",
    'export type { Rules } from "../games/ladders/rules";',
    ["import-x/no-restricted-paths"],
  ],
  ["notebook/example.ts", 'void import("../report/write");', ["import-x/no-restricted-paths"]],
  ["report/example.ts", 'import "../games/ladders/rules";', ["import-x/no-restricted-paths"]],
  ["games/arena/example.ts", 'import "../ladders/rules";', ["import-x/no-restricted-paths"]],
  ["games/arena/example.ts", 'import "./rules";', []],
  ["games/arena/example.ts", 'import "node:fs";', ["no-restricted-imports"]],
  ["cli/example.ts", 'import "../games/ladders/view/map";\nimport "../api/ladders";', []],
  ["cli/example.ts", 'import "../games/ladders/rules";', ["import-x/no-restricted-paths"]],
  ["cli/example.ts", 'void import("../experiments/grid");', ["import-x/no-restricted-paths"]],
  // core/check.ts imports core/errors.ts, and experiments/task.ts imports only types from model.ts.
  ["core/errors.ts", 'export { numeric } from "./check";', ["import-x/no-cycle"]],
  ["core/errors.ts", 'void import("./check");', ["import-x/no-cycle"]],
  ["experiments/model.ts", 'export type { Task } from "./task";', ["import-x/no-cycle"]],
  ["core/example.test.ts", "expect(() => 1).not.toThrow();\nawait expect(1).rejects.toThrow('no');", []],
  ...[
    "expect(() => 1).toThrow();",
    "expect(1).rejects.toThrow('no');",
    "expect(1).resolves.not.toBe(2);",
    "expect(1);",
    "test.only('a', () => {});",
  ].map((text): Case => ["core/example.test.ts", text, ["no-restricted-syntax"]]),
];

// ESLint loads its config with `import()`, which Jest's sandbox does not allow.
const LINT = `(async () => {
  const eslint = new (require("eslint").ESLint)();
  for (const [file, text] of JSON.parse(process.argv[1])) {
    const [{ messages }] = await eslint.lintText(text, { filePath: "lib/" + file });
    console.log(JSON.stringify([file, text, messages.map(({ ruleId }) => ruleId)]));
  }
})()`;

test("the linter refuses an import against the layers, a circle of imports, and a check that cannot fail", () => {
  const { stdout, stderr } = spawnSync(process.execPath, ["-e", LINT, JSON.stringify(CASES)], {
    cwd: packagePath(),
    encoding: "utf8",
  });
  expect(stderr).toBe("");
  expect(JSON.parse(`[${stdout.trim().replaceAll("\n", ",")}]`)).toEqual(CASES);
});
