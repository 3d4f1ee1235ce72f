import * as fs from "node:fs";
import { scratch } from "../cli/testing/turnlab";
import { FIGURES_VARIABLE } from "./display";
import { saveFiles } from "./save";

const { at, folder } = scratch();

test("only a CSV that is not all ASCII gets a byte-order mark", () => {
  process.env[FIGURES_VARIABLE] = folder;
  saveFiles("wide", { csv: "10 × 10\n", svg: "×" });
  saveFiles("plain", { csv: "10 x 10\n" });
  delete process.env[FIGURES_VARIABLE];
  const saved = ["wide.csv", "wide.svg", "plain.csv"].map((name) => fs.readFileSync(at(name), "utf8"));
  expect(saved).toEqual(["\ufeff10 × 10\n", "×", "10 x 10\n"]);
});
