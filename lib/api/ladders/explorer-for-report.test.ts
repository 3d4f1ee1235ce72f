import * as fs from "node:fs";
import { scratch, turnlab } from "../../cli/testing/turnlab";
import { packagePath } from "../../core/files.node";
import { ReportFolder } from "../../notebook/run/folder";
import { planOf } from "../../notebook/run/plan";
import { study } from "../../notebook/testing/study";
import { writeExplorer } from "./explorer-for-report";
import { CONVENTIONS } from "./for-report";
import { COURSE, succeeded } from "../../games/ladders/explorer/testing/page";

const { at, file } = scratch();
const settingsIn = (page: string) =>
  JSON.parse(/id="settings">(.*)<\/script>/.exec(fs.readFileSync(page, "utf8"))![1]);

test("a user's own study gets an explorer of its settings, and the stored notebook stays small", () => {
  const set = ["players=4", "band=20,40", "seed=<mine>", "games=200"].flatMap((each) => ["--set", each]);
  const notebook = packagePath("notebooks", "8-explorer.ipynb");
  succeeded(
    turnlab(["report", notebook, "--config", file("mine.txt", "Hold 7 -1 2"), ...set, "--out", at("out")]),
  );
  expect(settingsIn(at("out/figures/explorer.html"))).toMatchObject({
    config: [{ kind: "Hold", frequency: 7, numbers: [-1, 2] }],
    size: 10,
    players: 4,
    turns: [20, 40],
    seed: "<mine>",
    games: 200,
  });
  const stored = fs.readFileSync(at("out/notebooks/8-explorer.ipynb"), "utf8");
  expect(stored).toContain("The explorer appears here");
  expect(stored.length).toBeLessThan(10_000);
});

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
