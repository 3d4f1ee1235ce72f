import { turnlabHere } from "../testing/in-process";
import { scratch } from "../testing/turnlab";

const { file } = scratch();
const TREASURE = /treasure|richest|piece/i;
const [bare, rich] = ["Hold 10 1 2\ntreasurePotA 0 5 5\n", "treasurePotA 20 5 5\n"].map((text, index) =>
  file(`${index}.txt`, text),
);

test.each([
  "play",
  "simulate --games 50",
  "sweep --games 50 --vary size=5,6",
  "difference --games 50 --change size=6",
])("%s speaks of treasure only if there are pots", async (command) => {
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
});

test.each([
  "sweep --vary treasurePotA.frequency=0,20",
  "difference --change treasurePotA.frequency=20",
  "difference --change size=6 --csv",
])("with no pots to begin with, %s still has the figures on treasure", async (command) => {
  const { stdout } = await turnlabHere([
    "ladders",
    ...command.split(" "),
    "5",
    "6",
    "2",
    bare,
    "--games",
    "50",
  ]);
  expect(stdout).toMatch(/richest/i);
});
