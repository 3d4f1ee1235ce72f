import fc from "fast-check";
import { checkHope, findWall } from "./blocked";
import { parseBoard } from "./files/board-file";
import { Match } from "./match";
import { rulesOf } from "./rules";
import { setupOf } from "./setup";
import { anyGame, caseText } from "./testing/cases";

const WALL = parseBoard("finish 9\nHold 4 -1\nHold 5 -2");

test("two obstacles in a row stop a die of two faces, but not of three", () => {
  expect(findWall(WALL, { rules: rulesOf(), die: 2, players: 1 })).toEqual({ furthest: 5, furthestFree: 3 });
  expect(findWall(WALL, { rules: rulesOf(), die: 3, players: 1 })).toBeUndefined();
});

test("a board that takes billions of turns is not blocked", () => {
  expect(
    findWall(parseBoard(caseText("slow-board.txt")), { rules: rulesOf(), die: 6, players: 1 }),
  ).toBeUndefined();
});

test("a token behind one that can never leave has no hope", () => {
  const hopeAfter = (hold: string, rolls: number[]) => {
    const match = new Match(setupOf({ board: `finish 8\n${hold} 4 2`, literal: true }), { rolls });
    Array.from(match.playOut());
    return !checkHope(match.game, 6).isHopeless;
  };
  // P1 arrives with 3, whose exit passes the finish; P2 arrives with 2, whose exit wins.
  expect(hopeAfter("HoldQ", [1, 2, 3, 2])).toBe(false);
  expect(hopeAfter("Hold", [1, 2, 3, 2])).toBe(true);
  expect(hopeAfter("PriorityHold", [1, 2, 3, 2])).toBe(true);
});

test("a game that was given up is never won by playing on", () => {
  let givenUp = 0;
  const staysLost = fc.property(anyGame, (request) => {
    const match = new Match(setupOf(request));
    Array.from(match.playOut());
    if (match.ending !== "hopeless") return true;
    givenUp++;
    match.game.play(20_000);
    return match.game.winner < 0;
  });
  fc.assert(staysLost, { seed: 1, numRuns: 400 });
  expect(givenUp).toBeGreaterThan(10);
});
