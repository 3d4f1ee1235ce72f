import { readText } from "../../../core/files.node";
import { packagePath } from "../../../core/package.node";
import { formatBoard, parseBoard } from "../files/board-file";
import { setupOf } from "../setup";
import { BUILT_IN } from "../squares/kinds";
import { expectNear, solved, total } from "../testing/exact";
import { solve } from "./solve";

const read = (...path: string[]) => readText(packagePath(...path));
const PUBLISHED = JSON.parse(read("lib/games/ladders/testing/published.json"));
const CLASSIC = read("data/ladders/classic.txt");
const COURSE = read("data/ladders/course.txt");

describe("published boards", () => {
  test.each<(typeof PUBLISHED)[number]>(PUBLISHED)("$id", async (known) => {
    const { board, die, overshoot, published, onePlayer, twoPlayers } = known;
    const one = await solved({ board, die, overshoot, players: 1 });
    const two = await solved({ board, die, overshoot, players: 2 });
    const [figure, printed] = published.mean
      ? [one.turns.mean, String(published.mean)]
      : [two.winsBySeat[0], String(published.firstPlayerWin2p)];
    expect(figure?.toFixed(printed.split(".")[1].length)).toBe(printed);

    expectNear(one.turns.mean, onePlayer.mean, 1e-12);
    expectNear(one.turns.sd, onePlayer.sd);
    expect(one.turns).toMatchObject({ median: onePlayer.median, mode: onePlayer.mode, min: onePlayer.min });
    expectNear(two.turns.mean, twoPlayers.mean);
    expectNear(two.winsBySeat[0], twoPlayers.firstSeatWins);
  });

  test("the best spinner has 15 faces", async () => {
    const means = new Map<number | null, number>();
    for (let die = 2; die <= 40; die++)
      means.set((await solved({ board: CLASSIC, die, players: 1 })).turns.mean, die);
    expect(means.get(Math.min(...[...means.keys()].map((mean) => mean ?? Infinity)))).toBe(15);
  });

  test.each([
    ["classic.txt", "althoen-1993"],
    ["chutes-and-ladders.txt", "robinfivewords-2p"],
  ])("data/ladders/%s is %s", (file, id) => {
    const tidy = (text: string) => formatBoard(parseBoard(text, file, BUILT_IN));
    expect(tidy(read("data/ladders", file))).toBe(
      tidy(`${PUBLISHED.find((known: { id: string }) => known.id === id).board}width 10`),
    );
  });
});

describe("games worked by hand", () => {
  test("2 × 2 with a two-sided die: two players take 7/3 turns, and the first wins 2/3", async () => {
    const { turns, winsBySeat, finishProbability } = await solved({ config: "", size: 2, die: 2 });
    expectNear(turns.mean, 7 / 3);
    expectNear(winsBySeat[0], 2 / 3);
    expectNear(winsBySeat[1], 1 / 3);
    expect(finishProbability).toBe(1);
  });

  test("2 × 2 with six sides is a wait for one face, so wasted rolls count", async () => {
    const found = await solved({ config: "", size: 2, players: 1, turns: [3, 400] });
    expectNear(found.turns.mean, 6);
    expectNear(found.turns.sd, Math.sqrt(30));
    expect(found.turns).toMatchObject({ min: 1, mode: 1, median: 4, p90: 13, p99: 26 });
    expectNear(found.inBand.share, (5 / 6) ** 2);
    // (5/6)^152 is the first power under 1e-12.
    expect(found.distribution).toHaveLength(152);
    found.distribution.forEach((chance, at) => expectNear(chance, (5 / 6) ** at / 6));
    expect(found.tail).toBeCloseTo((5 / 6) ** 152, 16);
  });

  test("a band far out in the tail keeps its digits", async () => {
    const { inBand } = await solved({ config: "", size: 2, players: 1, turns: [1001, 1010] });
    expectNear(inBand.share, (5 / 6) ** 1000 - (5 / 6) ** 1010);
  });

  test("the last of 1,000 seats keeps its digits", async () => {
    const { winsBySeat } = await solved({ config: "", size: 2, players: 1000 });
    expectNear(winsBySeat[999], (5 / 6) ** 999 / 6);
    expectNear(total(winsBySeat), 1);
  });

  test("maxTurns cuts the list, and no other figure", async () => {
    const { distribution, tail, turns } = await solved({ board: CLASSIC, players: 1, maxTurns: 20 });
    expect(distribution).toHaveLength(20);
    expectNear(tail, 1 - total(distribution));
    expect([turns.mean?.toFixed(6), turns.median]).toEqual(["39.225122", 32]);
  });

  test("a quantile that is reached exactly, and the earlier of two level peaks", async () => {
    // Three faces of six finish at once; the others finish on the next move.
    const { turns } = await solved({
      board: "finish 4\nLadder 1 3\nLadder 2 3",
      overshoot: "win",
      players: 1,
    });
    expect(turns).toMatchObject({ median: 1, mode: 1, p90: 2 });
  });

  test("a game of one length has no spread", async () => {
    const { turns, winsBySeat, distribution, tail } = await solved({ board: "finish 1", overshoot: "win" });
    expect({ ...turns, winsBySeat, distribution, tail }).toMatchObject({
      mean: 1,
      sd: 0,
      winsBySeat: [1, 0],
      distribution: [1],
      tail: 0,
    });
  });
});

describe("games that may not end", () => {
  test("a blocked board has no figures, whoever plays", async () => {
    const board = "finish 9\nHoldQ 1 1\nSnake 4 0\nSnake 5 0";
    expect(await solved({ board, die: 2, players: 3 })).toMatchObject({
      finishProbability: 0,
      turns: { mean: null, sd: null, min: null, mode: null, median: null, p90: null, p99: null },
      winsBySeat: [null, null, null],
      distribution: [],
      tail: 0,
    });
  });

  test("figures are given that the game ends", async () => {
    // A 2 wins at once, and a 1 is held for ever.
    const request = { board: "finish 2\nHold 1 5", die: 2, literal: true, players: 3 };
    const { finishProbability, turns, winsBySeat, distribution } = await solved(request);
    expectNear(finishProbability, 7 / 8);
    expect(turns).toMatchObject({ mean: 1, sd: 0, p99: 1 });
    [4 / 7, 2 / 7, 1 / 7].forEach((share, seat) => expectNear(winsBySeat[seat], share));
    expect(distribution).toEqual([7 / 8]);
  });
});

describe("limits", () => {
  test.each([
    [{ config: COURSE, players: 3 }, /HoldQ and PriorityHold, so .* 1 or 2 players, not 3/],
    [{ config: COURSE, size: 30, die: 12 }, /over 1,000,000 pairs/],
    [{ config: COURSE, die: 28 }, /over 30,000,000 moves/],
    [{ config: "", size: 400 }, /over 100,000 states/],
  ])("refusal %#", async (request, reason) => {
    await expect(solved(request)).rejects.toThrow(reason);
    await expect(solved(request)).rejects.toThrow("Use simulate");
  });

  test("a queue that no token reaches blocks nobody", async () => {
    const board = "finish 9\nLadder 1 6\nLadder 2 6\nHoldQ 4 1";
    expect((await solved({ board, die: 2, players: 5 })).chain).toBe("lone");
  });

  test("a solve reports its progress, and can be stopped", async () => {
    const stop = new AbortController();
    const running = { signal: stop.signal, onProgress: () => stop.abort(new Error("stopped")) };
    const setup = setupOf({ config: "", size: 300, seed: "test" });
    await expect(solve(setup, [50, 100], running)).rejects.toThrow("stopped");
  });
});
