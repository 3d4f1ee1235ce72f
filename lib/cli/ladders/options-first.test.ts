import { turnlabHere } from "../testing/in-process";

test.each([
  ["simulate --board lost.txt --games 0", /^games must be/],
  ["solve 10 6 3 lost.txt --overshoot far", /^overshoot must be/],
  ["board --board lost.txt --die 0", /die/],
  ["board 0 lost.txt", /board size/],
  ["play --board lost.txt --game -1", /^game must be/],
  ["play --board lost.txt --layout spiral", /^layout must be/],
  ["sweep --board lost.txt --vary die", /^--vary takes/],
  ["difference --board lost.txt", /^Say what to change/],
  ["tune --board lost.txt --changes 21", /^changes must be/],
  ["tune --board lost.txt --budget 999", /^budget must be a whole number from 1,000/],
  ["tune 10 6 3 lost.txt --budget 299", /^budget must be a whole number from 300/],
  ["tune 10 6 3 lost.txt --pin die", /^--pin takes/],
  ["explore --board lost.txt --out nowhere/page.html", /^Cannot write/],
])("%s refuses its option before it reads its file", async (args, message) => {
  const { status, stderr } = await turnlabHere(["ladders", ...args.split(" ")]);
  expect([status, stderr]).toEqual([2, expect.stringMatching(message)]);
  expect(stderr).not.toContain("lost.txt");
});
