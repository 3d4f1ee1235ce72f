import fc from "fast-check";
import { screenOf } from "../../core/screen";
import { planSweep } from "../../study/vary";
import { formatBoard, parseBoard } from "./files/board-file";
import { Match } from "./match";
import { boardFor, setupOf, type SetupRequest } from "./setup";
import { jumpsLeftOut } from "./source";
import { isJump } from "./squares/jumps";
import type { Kind } from "./squares/kind";
import { moveRow } from "./study/move-row";
import { plannerFor } from "./study/planner";
import { anyHouseGame } from "./testing/cases";
import { narrate } from "./view/narrate";
import { Prompt } from "./view/prompt";

const matchOn = (lines: string, rules: SetupRequest, rolls: number[]) =>
  new Match(setupOf({ board: `finish 30\n${lines}`, ...rules }), { rolls });

/** Each move as `turn.player from>to event`, with `+n` for the opponents that it bumped. */
function played(lines: string, rules: SetupRequest, rolls: number[]) {
  const match = matchOn(lines, rules, rolls);
  return Array.from(match.playOut(), (each) => {
    const { turn, player, from, to, event, bumped } = moveRow(0, each, match.game.board);
    return `${turn}.${player} ${from}>${to} ${event}${bumped ? `+${bumped}` : ""}`;
  }).join(", ");
}

test.each<[string, string, SetupRequest, number[], string]>([
  [
    "a six moves again, though held or unable to move",
    "Hold 3 1",
    { again: 6, from: [0, 27] },
    [3, 6, 1, 6, 3],
    "1.1 0>3 caught, 1.2 27>27 stayed, 1.2 27>28 moved, 2.1 3>3 waited, 2.1 3>6 released",
  ],
  [
    "only a move's first roll counts, not a fresh one",
    "Hold 2 1\nHold 4 1",
    { again: 6, players: 1 },
    [2, 2, 6, 1],
    "1.1 0>2 caught, 2.1 2>4 caught, 3.1 4>4 waited",
  ],
  [
    "no six moves again onto a Skip, even of 0, or in a missed move",
    "Skip 6 0\nSkip 12 2",
    { again: 6, players: 1 },
    [6, 6, 6, 6, 1],
    "1.1 0>6 moved, 2.1 6>12 moved, 3.1 12>12 missed, 4.1 12>12 missed, 5.1 12>13 moved",
  ],
  [
    "a third six that would win is lost",
    "",
    { again: 6, third: "lost", from: [12, 0] },
    [6, 6, 6, 1, 6],
    "1.1 12>18 moved, 1.1 18>24 moved, 1.1 24>24 missed, 1.2 0>1 moved, 2.1 24>30 won",
  ],
  [
    "a third six frees a token from the back of a queue, and it must enter again",
    "HoldQ 7 1",
    { again: 6, third: "home", enter: 2, from: [4, 1] },
    [3, 6, 6, 6, 3, 5, 1, 2],
    "1.1 4>7 caught, 1.2 1>7 caught, 1.2 7>7 waited, 1.2 7>0 sentHome, " +
      "2.1 7>10 released, 2.2 0>0 stayed, 3.1 10>11 moved, 3.2 0>2 moved",
  ],
  [
    "a bump comes at the end of a jump, even back where the lander began",
    "Snake 9 5",
    { bump: true, players: 4, from: [5, 5, 5, 9] },
    [4, 1],
    "1.1 5>5 jumped+2, 1.2 0>1 moved",
  ],
  [
    "a bumped token has no more moves to miss",
    "Skip 4 3",
    { bump: true },
    [4, 4, 2, 1],
    "1.1 0>4 moved, 1.2 0>4 moved+1, 2.1 0>2 moved, 2.2 4>4 missed",
  ],
  [
    "a lander that is caught bumps a free token on the hold, but no held one",
    "Hold 4 1",
    { bump: true, players: 3, from: [0, 0, 4] },
    [4, 4, 1],
    "1.1 0>4 caught+1, 1.2 0>4 caught, 1.3 0>1 moved",
  ],
  ["nobody is bumped on the start", "Snake 2 0", { bump: true }, [2], "1.1 0>0 jumped"],
])("%s", (_, lines, rules, rolls, moves) => expect(played(lines, rules, rolls)).toBe(moves));

test("each rule is told", () => {
  const rules = { again: 6, third: "home", enter: 6, bump: true } as const;
  const match = matchOn("width 10\nSkip 8 1", rules, [1, 6, 2, 6, 2, 6, 6, 6, 6]);
  expect(Array.from(match.playOut(), (event) => narrate(match.game.board, event, screenOf()))).toEqual([
    "P1 rolls 1: No change: not the roll that leaves the start",
    "P2 rolls 6: (0,0) → (0,6); moves again",
    "P2 rolls 2: (0,6) → (0,8), and misses the next move",
    "P1 rolls 6: (0,0) → (0,6); moves again",
    "P1 rolls 2: (0,6) → (0,8), bumps P2 back to (0,0), and misses the next move",
    "P2 rolls 6: (0,0) → (0,6); moves again",
    "P2 rolls 6: (0,6) → (1,2); moves again",
    "P2 rolls 6: the third in a row, so back to (0,0) from (1,2)",
    "P1 rolls 6: No change: a missed move",
  ]);
});

test("the prompt opens with the rules, if any is a house rule", () => {
  const opening = (rules: SetupRequest) =>
    [...new Prompt(matchOn("", rules, []), screenOf()).opening()].join(" ");
  expect(opening({ enter: 6 })).toMatch(/You must\sroll\s6/);
  expect(opening({ overshoot: "win" })).not.toContain("A move that");
});

test("a turn is a whole round, and the last one allowed is played to its end", () => {
  const match = matchOn("", { again: 2, maxTurns: 1 }, [2, 2, 1, 2, 1, 1]);
  expect([...match.playTurn()].map(({ move }) => move.player)).toEqual([1, 1, 1, 2, 2]);
  expect(match.ending).toBe("max-turns");
});

test.each<[SetupRequest, string]>([
  [{ again: 7 }, "The roll for --again must be one that the die can give (1 to 6), not 7."],
  [
    { die: "weights:1,0,1", enter: 2 },
    "The roll for --enter must be one that the die can give (1 or 3), not 2.",
  ],
  [{ die: "faces:3,3", again: 3, third: "lost" }, "needs a die that can give something else"],
  [{ die: "weights:0.000001,1", again: 2 }, "play would hardly ever pass"],
  [{ third: "lost", again: "off" }, "--third lost needs --again"],
  [{ from: [1] }, "a square for each of 2 players, but has 1"],
  [{ from: [1, 31] }, "31, which is off the board"],
  [{ from: [30, 1] }, "30, the finish"],
])("%j is refused", (rules, reason) => expect(() => matchOn("", rules, [])).toThrow(reason));

test("a sweep tells dice and lists of squares apart by semicolons", () => {
  const swept = (name: string, text: string) =>
    planSweep({ [name]: text }, plannerFor({ config: "" })).combinations.map((row) => row[name]);
  expect(swept("die", "4..5,2d6")).toEqual([4, 5, "2d6"]);
  expect(swept("n", "faces:1,1,2")).toEqual(["faces:1,1,2"]);
  expect(swept("die", "6; weights:1,2;2d6")).toEqual([6, "weights:1,2", "2d6"]);
  expect(swept("from", "off;3,4")).toEqual(["off", "3,4"]);
  expect(() => swept("die", "6,faces:2,3")).toThrow('Put ";" between the dice');
  expect(() => swept("die", "6;2,3")).toThrow("could mean two things");
});

describe("jumps in a config", () => {
  test("make legal boards, on which none ends on another", () => {
    let jumpsSeen = 0;
    const isLegal = fc.property(anyHouseGame, (request) => {
      const board = boardFor(setupOf(request));
      expect(parseBoard(formatBoard(board)).components()).toEqual(board.components());
      const jumps = board.components().filter(({ kind }) => isJump(kind));
      jumpsSeen += jumps.length;
      expect(jumps.filter(({ numbers }) => isJump(board.kindAt(numbers[0])))).toEqual([]);
    });
    fc.assert(isLegal, { seed: 1, numRuns: 100 });
    expect(jumpsSeen).toBeGreaterThan(50);
  });

  test("draw evenly from the lengths that fit, the ends included, or else leave the square empty", () => {
    // One snake on squares 1 to 7. From 1 nothing fits; from 2 only the start; from 4 on, all three lengths.
    const setup = setupOf({ config: "Snake 15 2 4", size: 3, spread: "even", seed: "a" });
    const counts = new Map<string, number>();
    for (let index = 0; index < 4_200; index++) {
      const board = boardFor(setup, index);
      const [snake] = board.components();
      const name = snake ? `${snake.square}>${snake.numbers}` : `${jumpsLeftOut(setup.source, board)} empty`;
      counts.set(name, (counts.get(name) ?? 0) + 1);
    }
    const long = [4, 5, 6, 7].flatMap((from) => [2, 3, 4].map((length) => [`${from}>${from - length}`, 200]));
    const expected = { "1 empty": 600, "2>0": 600, "3>0": 300, "3>1": 300, ...Object.fromEntries(long) };
    expect([...counts.keys()].sort()).toEqual(Object.keys(expected).sort());
    for (const [name, count] of counts)
      expect(Math.abs(count - expected[name])).toBeLessThan(4 * Math.sqrt(expected[name]));
  });
});

describe("a user's own Skip", () => {
  const hop: Omit<Kind, "name"> = {
    fields: [{ name: "steps" }],
    land: (visit) => visit.sendTo(visit.square + 9),
  };

  test.each([
    { ...hop, name: "skip" },
    { ...hop, name: "Hop", aliases: ["Skip"] },
  ])("wins over the built-in one, as $name", (kind) => {
    expect(played("Skip 2 1", { kinds: [kind] }, [2])).toBe("1.1 0>11 jumped");
    expect(() => setupOf({ board: parseBoard("finish 9\nSkip 2 1"), kinds: [kind] })).toThrow(
      '"Skip" is taken',
    );
  });

  test("may make a token miss moves under another name", () => {
    const kinds = [{ name: "Inn", fields: [], misses: () => 1 }];
    expect(played("Inn 2", { kinds, players: 1 }, [2, 1])).toBe("1.1 0>2 moved, 2.1 2>2 missed");
  });
});
