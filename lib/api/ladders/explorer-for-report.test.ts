import * as fs from "node:fs";
import { scratch } from "../../cli/testing/turnlab";
import { ReportFolder } from "../../notebook/run/folder";
import { planOf } from "../../notebook/run/plan";
import { study } from "../../notebook/testing/study";
import { writeExplorer } from "./explorer-for-report";
import { CONVENTIONS } from "./for-report";
import { COURSE } from "../../games/ladders/explorer/testing/page";

const { at } = scratch();
const settingsIn = (page: string) =>
  JSON.parse(/id="settings">(.*)<\/script>/.exec(fs.readFileSync(page, "utf8"))![1]);

function written(name: string, parameters: string, wanted: string) {
  const common = `// parameters\nconst configFile = ${JSON.stringify(COURSE)};\n`;
  const { at: inside } = study(at(name), {
    "1-turns": [common],
    "2-cards": ["1"],
    "8-explorer": [common + parameters],
  });
  const plan = planOf([inside("notebooks", `${wanted}.ipynb`)], {}, CONVENTIONS);
  const warnings: string[] = [];
  return {
    pages: writeExplorer(plan.studies[0], new ReportFolder(plan.studies[0].report, () => {}), plan, (text) =>
      warnings.push(text),
    ),
    warnings,
  };
}

test("any board-game notebook brings the page, from the explorer notebook's parameters", () => {
  const { pages } = written("plain", "const games = 2_000;\nconst seed = 'own';", "1-turns");
  expect(pages).toEqual([at("plain/figures/explorer.html")]);
  expect(settingsIn(pages[0])).toMatchObject({ games: 2_000, seed: "own" });
  expect(written("other", "", "2-cards")).toEqual({ pages: [], warnings: [] });
});

test("a parameter that is computed is named, and not guessed at", () => {
  expect(written("computed", "const size = 2 * 5;", "1-turns")).toEqual({
    pages: [],
    warnings: [expect.stringContaining("size must be a plain number")],
  });
});
