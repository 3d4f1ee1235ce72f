import { readText } from "../../../core/files.node";
import { packagePath } from "../../../core/package.node";
import type { Kind } from "../squares/kind";
import { solved } from "../testing/exact";
import { effects, planEffects } from "./effects";

const CLASSIC = readText(packagePath("data", "ladders", "classic.txt"));
const effectsOf = (request, running = {}) => effects(planEffects({ seed: "test", ...request }), running);
const rowAt = ({ rows }, square: number) => rows.find((row) => row.square === square);

test("the classic board's jumps, against an independent program", async () => {
  const found = await effectsOf({ board: CLASSIC, players: 1 });
  expect(found).toMatchObject({ exact: true, turns: expect.closeTo(39.225122, 6), games: null });
  expect(found.rows).toHaveLength(19);
  for (const [square, kind, expected] of [
    [80, "Ladder", 19.7657006819],
    [87, "Snake", -7.283817084],
    [56, "Snake", 0.0135964893],
  ] as const) {
    const change = expect.closeTo(expected, 10);
    expect(rowAt(found, square)).toMatchObject({ kind, change, changeLow: change, changeHigh: change });
  }
});

test("a ladder can slow the game", async () => {
  const found = await effectsOf({ board: `${CLASSIC}Ladder 79 81`, players: 1 });
  expect(found.turns).toBeCloseTo(41.9487422095, 10);
  expect(rowAt(found, 79).change).toBeCloseTo(39.225122 - 41.9487422095, 6);
});

const SMALL = "finish 16\nLadder 2 11\nHold 5 -1\ntreasurePotB 6 9\nSnake 14 3";

test("paired games agree with the exact changes, and a pot has no row", async () => {
  const exact = await effectsOf({ board: SMALL });
  const paired = await effectsOf({ board: SMALL, estimate: true, games: 3_000 });
  expect(paired).toMatchObject({ exact: false, games: 3_000 });
  expect(paired.rows.map((row) => row.square)).toEqual([2, 5, 14]);
  paired.rows.forEach(({ change, changeLow, changeHigh }, at) => {
    const width = changeHigh! - changeLow!;
    expect(width).toBeLessThan(Math.abs(exact.rows[at].change!));
    expect(Math.abs(change! - exact.rows[at].change!)).toBeLessThan(width);
  });
});

test("the estimate is of the same change when some games end on one side only", async () => {
  // Two dice strand a token on 19.
  const request = { board: "finish 20\nSnake 18 15", die: "2d6", players: 1, maxTurns: 600 };
  const [exact] = (await effectsOf(request)).rows;
  const [{ change, changeLow, changeHigh }] = (await effectsOf({ ...request, estimate: true })).rows;
  expect(exact.finished).toBeLessThan(1);
  expect(Math.abs(change! - exact.change!)).toBeLessThan(0.75 * (changeHigh! - changeLow!));
  expect(changeHigh! - changeLow!).toBeLessThan(Math.abs(exact.change!) / 2);
});

test("a board that cannot be solved is played, with a user's own square", async () => {
  const idle: Kind = { name: "Idle", fields: [], land: () => {} };
  const found = await effectsOf({ board: `${SMALL}\nIdle 8`, kinds: [idle], games: 200 });
  expect(found.exact).toBe(false);
  // The same dice on both sides, so a square that does nothing changes no game.
  expect(rowAt(found, 8)).toMatchObject({ name: "Idle 8", change: 0, finished: 1 });
});

test("under house rules, a Skip's row is what solve finds with its line deleted", async () => {
  const game = { die: "faces:1,1,2,4", again: 4, third: "home", enter: 1, bump: true } as const;
  const found = await effectsOf({ ...game, board: `${SMALL}\nSkip 8 2` });
  const withoutSkip = await solved({ ...game, board: SMALL });
  expect(found.exact).toBe(true);
  expect(rowAt(found, 8).change).toBeLessThan(0);
  expect(found.turns! + rowAt(found, 8).change).toBeCloseTo(withoutSkip.turns.mean!, 12);
});

test("a config's board is the one that solve uses", async () => {
  const request = { config: "Hold 20 -2 2", size: 4 };
  const { mean } = (await solved(request)).turns;
  expect(mean).toBeGreaterThan(1);
  expect((await effectsOf(request)).turns).toBe(mean);
});

// With a coin, nobody passes two snakes in a row but by the ladder.
const WALL = "finish 9\nSnake 4 0\nSnake 5 0";

describe.each([false, true])("with estimate %s", (estimate) => {
  test("a jump that no game can end without has no change", async () => {
    const found = await effectsOf({ board: `${WALL}\nLadder 2 7`, die: 2, estimate, games: 50 });
    expect(found.finished).toBe(1);
    expect(rowAt(found, 2)).toMatchObject({ change: null, changeLow: null, changeHigh: null, finished: 0 });
  });

  test("a blocked board has no mean, and its rows say what would open it", async () => {
    const found = await effectsOf({ board: `${WALL}\nSnake 8 7`, die: 2, estimate, games: 50 });
    expect(found).toMatchObject({ turns: null, finished: 0 });
    expect(found.rows.map((row) => [row.change, row.finished])).toEqual([
      [null, 1],
      [null, 1],
      [null, 0],
    ]);
  });

  test("it reports progress, and can be stopped", async () => {
    const stop = new AbortController();
    const onProgress = (done: number) => void (done > 0.3 && stop.abort(new Error("stopped")));
    await expect(
      effectsOf({ board: SMALL, estimate, games: 50 }, { onProgress, signal: stop.signal }),
    ).rejects.toThrow("stopped");
  });
});
