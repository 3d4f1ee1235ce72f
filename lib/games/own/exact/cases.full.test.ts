// Each figure was computed by an independent program.
import { execFileSync } from "node:child_process";
import { turnlab } from "../../../cli/testing/turnlab";
import { packagePath } from "../../../core/package.node";

const solved = (game: string, ...flags: string[]) =>
  JSON.parse(turnlab(["game", "solve", `data/games/${game}.ts`, ...flags, "--json"]).stdout);
const printed = (values: number[], digits: number) => values.map((value) => value.toFixed(digits)).join(" ");

test.each([
  ["best,best", "0.530592725"],
  ["steady,steady", "0.534698326"],
  ["best,steady", "0.587367621"],
])("Pig to 100, %s", (seats, first) => {
  expect(solved("pig", "--seats", seats).winsBySeat[0].toFixed(9)).toBe(first);
});

test("the Goose for two", () => {
  const { outcomes, winsBySeat } = solved("goose");
  expect(outcomes.map(({ winner }) => winner)).toEqual([1, 2, null]);
  expect(printed([...winsBySeat, outcomes[2].chance], 10)).toBe("0.3936251374 0.3799853121 0.2263895505");
});

test("the Goose for three", () => {
  // Its length takes four times as long to find as its outcomes do, so this asks for those alone.
  const script = `
    const own = (file) => require("./dist/games/own/" + file);
    const { definition } = require("./dist").readGame("data/games/goose.ts");
    const setup = own("setup").setupOf(definition, { parameters: { players: 3 } });
    own("exact/best.node").decide(definition, setup, {}).then(async (decided) => {
      const endings = new (require("./dist/markov/endings").Endings)(decided.process, decided.strategy);
      console.log(JSON.stringify(await own("exact/solve.node").outcomesOf(decided, endings, {})));
    });`;
  const outcomes = JSON.parse(
    execFileSync(process.execPath, ["-e", script], { cwd: packagePath(), encoding: "utf8" }),
  );
  expect(
    printed(
      outcomes.map(({ chance }) => chance),
      10,
    ),
  ).toBe("0.3459598047 0.3328994094 0.3211407859");
});
