import * as fs from "node:fs";
import { packagePath } from "../../core/files.node";
import { scratch, turnlab } from "../testing/turnlab";

const { at, file } = scratch();
const TREASURE = /treasure|richest|piece/i;
const [bare, rich] = ["Hold 10 1 2\ntreasurePotA 0 5 5\n", "treasurePotA 20 5 5\n"].map((text, index) =>
  file(`${index}.txt`, text),
);

test.each(["play", "simulate --games 50", "sweep --games 50 --vary size=5,6"])(
  "%s speaks of treasure only if there are pots",
  (command) => {
    const [name, ...flags] = command.split(" ");
    const text = (config: string) =>
      turnlab(["ladders", name, "5", "6", "2", config, "--seed", "a", ...flags], { input: "r\ni\n" }).stdout;
    expect(text(bare)).toMatch(/^Seed: a/);
    expect(text(bare)).not.toMatch(TREASURE);
    expect(text(rich)).toMatch(TREASURE);
  },
);

test("the Treasure chapter ends at saying that there are no pots", () => {
  const notebook = packagePath("notebooks", "4-treasure.ipynb");
  expect(turnlab(["report", notebook, "--config", bare, "--out", at("out")]).status).toBe(0);
  const report = fs.readFileSync(at("out/report.md"), "utf8");
  expect(report).toContain("These boards have no pots");
  expect(report).not.toContain("How often?");
  expect(fs.readdirSync(at("out/figures")).filter((name) => /richest|winner/.test(name))).toEqual([]);
});
