import fc from "fast-check";
import { readText } from "../../core/files.node";
import { packagePath } from "../../core/package.node";
import { contextOf } from "../../experiments/inline";
import { findWall } from "./blocked";
import { Match } from "./match";
import { boardFor, setupOf, type SetupRequest } from "./setup";
import { strandingSquares } from "./stranded";
import { GameRunner } from "./study/runner";
import { planOf } from "./study/plan";
import { simulate } from "./study/simulate";
import { anyHouseGame } from "./testing/cases";

const classic = readText(packagePath("data", "ladders", "classic.txt"));

test.each<[SetupRequest, number[]]>([
  [{ die: "2d6" }, [99]],
  [{ die: "faces:4,5" }, [97, 99]],
  [{ die: "2d6", overshoot: "bounce" }, []],
  [{ die: "2d6", again: 12, third: "home" }, []],
  // No snake is left, and only even squares lead to the finish.
  [{ board: "finish 8\nLadder 2 5", die: "faces:2,4", overshoot: "bounce" }, [5, 7]],
])("under %j tokens are stranded on %j", (request, squares) => {
  const setup = setupOf({ board: classic, ...request });
  expect(strandingSquares(boardFor(setup), setup)).toEqual(squares);
});

test("stranded games are unfinished, however many turns are allowed", async () => {
  const request = { board: classic, die: "2d6", players: 1, seed: "a", games: 4_000, maxTurns: 1e12 };
  const { unfinished, blocked, stranded } = await simulate(planOf(request));
  expect([blocked, stranded]).toEqual([0, { games: unfinished, square: 99 }]);
  expect(Math.abs(unfinished / 4_000 - 0.361)).toBeLessThan(0.03);
  // A token that lands on the other's square sets it going again.
  expect((await simulate(planOf({ ...request, players: 2, bump: true }))).unfinished).toBe(0);
});

test.each<[string, SetupRequest, boolean]>([
  ["tokens that begin behind a wall", { from: [0, 1] }, true],
  ["one that begins past it", { from: [0, 6] }, false],
  [
    "tokens that can neither move nor be bumped",
    { board: classic, die: "2d6", from: [99, 99], bump: true },
    true,
  ],
  ["one that can be bumped", { board: "finish 9", die: "faces:3,4", from: [8, 4], bump: true }, false],
  ["the same without bumping", { board: "finish 9", die: "faces:3,4", from: [8, 4] }, true],
  ["the roll to enter meets a snake", { board: "finish 9\nSnake 2 0", enter: 2 }, true],
  ["three 2s in a row", { board: "finish 6\nSnake 1 0\nSnake 3 0\nSnake 5 0", again: 2 }, false],
  [
    "the third is lost, and can be rolled next turn",
    { board: "finish 6\nSnake 1 0\nSnake 3 0\nSnake 5 0", again: 2, third: "lost" },
    false,
  ],
  [
    "the third goes home",
    { board: "finish 6\nSnake 1 0\nSnake 3 0\nSnake 5 0", again: 2, third: "home" },
    true,
  ],
])("blocked or not: %s", (_, request, isBlocked) => {
  const setup = setupOf({ board: "finish 9\nHold 4 -1\nHold 5 -2", die: 2, ...request });
  expect(findWall(boardFor(setup), setup) !== undefined).toBe(isBlocked);
});

test("a game that was given up as blocked, stranded or hopeless is never won by playing on", async () => {
  const givenUp = { blocked: 0, stranded: 0, hopeless: 0 };
  const staysLost = fc.asyncProperty(anyHouseGame, fc.integer({ min: 1, max: 3 }), async (game, players) => {
    const from = game.from === "off" ? "off" : [...game.from, 0].slice(0, players);
    const setup = setupOf({ ...game, players, from });
    const [runner, match] = [new GameRunner(setup), new Match(setup)];
    if (!runner.play(0, 0)) await runner.finish(contextOf([]));
    Array.from(match.playOut());
    const verdicts = {
      blocked: runner.isBlocked === true,
      stranded: runner.strandedOn !== undefined,
      hopeless: match.ending === "hopeless",
    };
    const reasons = (["blocked", "stranded", "hopeless"] as const).filter((reason) => verdicts[reason]);
    for (const reason of reasons) givenUp[reason]++;
    if (reasons.length > 0) match.game.play(5_000);
    return reasons.length === 0 || match.game.winner < 0;
  });
  await fc.assert(staysLost, { seed: 1, numRuns: 600 });
  expect(Math.min(...Object.values(givenUp))).toBeGreaterThan(5);
}, 60_000);
