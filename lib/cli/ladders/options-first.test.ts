import * as ladders from "../../api/ladders";
import { packagePath } from "../../core/package.node";
import { turnlabHere } from "../testing/in-process";

test.each([
  ["simulate --board lost.txt --games 0", /^games must be/],
  ["solve 10 6 3 lost.txt --overshoot far", /^overshoot must be/],
  ["board --board lost.txt --die 0", /die/],
  ["board 0 lost.txt", /board size/],
  ["play --board lost.txt --game -1", /^game must be/],
  ["play --board lost.txt --layout spiral", /^layout must be/],
  ["play --board lost.txt --rolls 3,four", /^Each roll must be a whole number, not "four"/],
  ["simulate --board lost.txt --measure lead", /^No plug-in exports a measure named "lead"/],
  ["sweep --board lost.txt --vary player=2,3", /^Cannot vary "player". Did you mean "players"/],
  ["difference --board lost.txt --change overshot=win", /^Cannot vary "overshot"/],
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

test("a call that is given a board's path does the same", async () => {
  const board = "lost.txt";
  await expect(ladders.simulate({ board, games: 0 })).rejects.toThrow(/^games must be/);
  await expect(ladders.simulate({ board, turns: [9, 5] })).rejects.toThrow(/^The end of the band/);
  await expect(ladders.sweep({ board }, { player: [2, 3] })).rejects.toThrow(/^Cannot vary "player"/);
  await expect(ladders.simulate({ board, turns: [5, 9] })).rejects.toThrow(/lost.txt/);
});

test.each([
  ...["simulate", "estimate", "games", "history", "solve", "visits", "effects", "tune", "timeGames"]
    .concat("play", "moves", "makeBoard", "explorer")
    .map((call) => [call, { player: 3 }, 'Did you mean "players"?'] as const),
  ["simulate", { game: 3 }, "A study takes games"],
  ["tune", { pin: {} }, "pin goes with a config"],
  ["effects", { estimate: "yes" }, "estimate must be"],
  ["play", { layout: "spiral" }, "layout must be"],
  ["makeBoard", { boards: 0 }, "boards must be"],
])("%s refuses %j before it reads its board", async (call, options, message) => {
  await expect((async () => ladders[call]({ board: "lost.txt", ...options }))()).rejects.toThrow(message);
});

describe("with a board's path", () => {
  const board = packagePath("data", "ladders", "classic.txt");

  test("a measure that no plug-in has is refused first", async () => {
    await expect(ladders.simulate({ board: "lost.txt", measures: ["lead"] })).rejects.toThrow(/^No plug-in/);
  });

  test.each([
    ["simulate", { measure: ["lead"] }, 'Did you mean "measures"?'],
    ["simulate", { workers: 0 }, 'Unknown option "workers"'],
    ["simulate", { size: 1 }, "takes no size"],
    ["solve", { games: 0 }, 'Unknown option "games"'],
    ["play", { players: 0 }, "from 2 to 1,000"],
  ])("%s with %j names the true fault", async (call, options, message) => {
    await expect((async () => ladders[call]({ board, ...options }))()).rejects.toThrow(message);
  });

  test("an option that a call ignores stays ignored", () => {
    const request = { board, seed: "a", game: 3 };
    expect(ladders.moves({ ...request, games: 0 })).toEqual(ladders.moves(request));
    expect(ladders.makeBoard({ board, boards: 0 }, 1).finish).toBe(100);
  });
});
