import { turnlabHere } from "../testing/in-process";
import { scratch } from "../testing/turnlab";

const { file } = scratch();
const TREASURE = /treasure|richest|piece/i;
const [bare, rich] = ["Hold 10 1 2\ntreasurePotA 0 5 5\n", "treasurePotA 20 5 5\n"].map((text, index) =>
  file(`${index}.txt`, text),
);

test.each(["play", "simulate --games 50", "sweep --games 50 --vary size=5,6"])(
  "%s speaks of treasure only if there are pots",
  async (command) => {
    const [name, ...flags] = command.split(" ");
    const text = async (config: string) =>
      (
        await turnlabHere(["ladders", name, "5", "6", "2", config, "--seed", "a", ...flags], {
          input: "r\ni\n",
        })
      ).stdout;
    expect(await text(bare)).toMatch(/^Seed: a/);
    expect(await text(bare)).not.toMatch(TREASURE);
    expect(await text(rich)).toMatch(TREASURE);
  },
);
