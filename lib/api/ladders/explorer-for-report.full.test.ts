import * as fs from "node:fs";
import { scratch, turnlab } from "../../cli/testing/turnlab";
import { packagePath } from "../../core/package.node";
import { succeeded } from "../../games/ladders/explorer/testing/page";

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
