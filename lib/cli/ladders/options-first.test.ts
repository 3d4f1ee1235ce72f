import { turnlabHere } from "../testing/in-process";

test.each([
  ["simulate --board lost.txt --games 0", /^games must be/],
  ["solve 10 6 3 lost.txt --overshoot far", /^overshoot must be/],
  ["board --board lost.txt --die 0", /die/],
])("%s refuses its option before it reads its file", async (args, message) => {
  const { status, stderr } = await turnlabHere(["ladders", ...args.split(" ")]);
  expect([status, stderr]).toEqual([2, expect.stringMatching(message)]);
  expect(stderr).not.toContain("lost.txt");
});
