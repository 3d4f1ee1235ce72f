import * as fs from "node:fs";
import { packagePath } from "../../core/package.node";
import { scratch, turnlab } from "../testing/turnlab";

const { at, file } = scratch();
const bare = file("bare.txt", "Hold 10 1 2\ntreasurePotA 0 5 5\n");

test("the Treasure chapter ends at saying that there are no pots", () => {
  const notebook = packagePath("notebooks", "4-treasure.ipynb");
  expect(turnlab(["report", notebook, "--config", bare, "--out", at("out")]).status).toBe(0);
  const report = fs.readFileSync(at("out/report.md"), "utf8");
  expect(report).toContain("These boards have no pots");
  expect(report).not.toContain("How often?");
  expect(fs.readdirSync(at("out/figures")).filter((name) => /richest|winner/.test(name))).toEqual([]);
});
