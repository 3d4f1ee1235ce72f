import { readText } from "../../../core/files.node";
import { packagePath } from "../../../core/package.node";
import { setupOf } from "../setup";
import { caseText } from "../testing/cases";
import { expectNear, solved, total } from "../testing/exact";
import type { SolveRequest } from "./solve";
import { visits } from "./visits";

const classic = readText(packagePath("data", "ladders", "classic.txt"));

/** The jumps are pairs such as `7>35`. */
function boardWith(finish: number, jumps = "") {
  const pairs = Array.from(jumps.matchAll(/(\d+)>(\d+)/g), ([, from, to]) => [Number(from), Number(to)]);
  const lines = pairs.map(([from, to]) => `${to > from ? "Ladder" : "Snake"} ${from} ${to}`);
  return [`finish ${finish}`, ...lines].join("\n");
}

describe("figures found elsewhere", () => {
  const twoDice = { board: boardWith(99), die: "2d6", overshoot: "win" } as const;
  const loaded = "1>89 21>57 31>61 33>59 43>65 54>24 56>4 62>30 70>14 74>10 84>6 86>12 88>32";
  const backgammon = { board: "finish 6\nSkip 2 1\nSnake 5 0", players: 1, overshoot: "bounce" } as const;

  // TopCoder's shares are published. Every mean, and the other shares, came from programs that share no code with ours.
  test.each<[string, SolveRequest, number, number[]]>([
    ["TopCoder SRM 258, ChutesAndLadders, example 0", twoDice, 13.898480954, [0.6063557826968836]],
    ["its example 2", { ...twoDice, from: [0, 30] }, 10.342277041, [0.013280440302841312]],
    [
      "its example 1",
      { ...twoDice, board: boardWith(99, "7>35 23>91 42>11 58>31 87>22"), players: 4 },
      9.315321765,
      [0.2850398049975441, 0.2591808222220256, 0.23726366951493458, 0.21851570326549555],
    ],
    [
      "the board and die of HackerRank's Markov's Snakes And Ladders",
      { board: boardWith(99, loaded), die: "weights:39,5,14,5,12,25", players: 1 },
      95.90531231,
      [],
    ],
    ["POJ 3519, Minimal Backgammon, sample 4", backgammon, 6.714285714, []],
    ["a six rolls again", { board: classic, players: 1, again: 6 }, 32.799361786, []],
    [
      "the third six goes home",
      { board: classic, overshoot: "bounce", again: 6, third: "home" },
      24.372277269,
      [0.50774696931, 0.49225303069],
    ],
    ["a six to start", { board: classic, players: 1, enter: 6 }, 45.087287005, []],
    ["bumping", { board: classic, bump: true }, 28.047215827, [0.50557168907, 0.49442831093]],
  ])("%s", async (_, request, mean, wins) => {
    const { turns, winsBySeat } = await solved(request);
    expect(Math.abs(Number(turns.mean) - mean)).toBeLessThan(1e-8);
    wins.forEach((share, seat) => expectNear(winsBySeat[seat], share));
  });

  test("Minimal Backgammon ends within six turns as often as its sample says, 0.619642", async () => {
    expectNear((await solved({ ...backgammon, turns: [1, 6] })).inBand.share, 0.61964163237);
  });
});

describe("worked by hand", () => {
  test("a token that cannot move rolls again until it wins or passes", async () => {
    // One square from the finish: a 1 wins, a 2 rolls again and a 3 passes, so half of all turns win.
    const request = { board: "finish 1", die: 3, players: 1, again: 2 };
    expectNear((await solved(request)).turns.mean, 2);
    expectNear((await visits(setupOf(request)))[0].moves, 3);
    // With the third 2 lost, a turn wins with chance 1/3 + 1/9 + 1/27.
    expectNear((await solved({ ...request, third: "lost" })).turns.mean, 27 / 13);
  });

  test("a long run of sixes keeps its digits, and counts for the least turns even when it is too rare to", async () => {
    const { distribution } = await solved({ board: "finish 600", players: 1, again: 6 });
    expectNear(distribution[0], 6 ** -100);
    const rare = await solved({ board: "finish 200", players: 1, again: 2, die: "weights:9999,1" });
    expect([rare.turns.min, rare.distribution[0]]).toEqual([1, 0]);
  });

  test("a player who begins where nobody can finish never wins", async () => {
    const request = { board: "finish 9", die: "faces:2,3", players: 3, from: [8, 7, 6] };
    const { finishProbability, winsBySeat, turns } = await solved(request);
    // P2 wins with any 2. P3 has one try for a 3, after P2's first miss, and is otherwise stranded on 8.
    expect(finishProbability).toBe(1);
    [0, 3 / 4, 1 / 4].forEach((share, seat) => expectNear(winsBySeat[seat], share));
    expectNear(turns.mean, 3 / 4 + 3 / 4);
  });

  test("a slow game from two squares has the mean of two geometric waits", async () => {
    // Each token needs one rare roll, and any other passes the finish.
    const [p, q] = [1 / 10_000_003, 2 / 10_000_003];
    const request = { board: "finish 9\nSnake 8 7", die: "weights:0,1,2,10000000", from: [7, 6] };
    const { turns, winsBySeat } = await solved(request);
    // P2's 2 takes it by the snake to 7, where it waits as P1 does.
    const both = 1 / (2 * p - p * p);
    const mean = (1 + (1 - p) * p * both) / (p + (1 - p) * (p + q));
    expectNear(turns.mean, mean);
    expectNear(total(winsBySeat), 1);
    expect(turns.median).not.toBeNull();
  });

  test("three slow tokens that bump win in equal shares, or nearly", async () => {
    const request = { board: "finish 2", die: "weights:1,1,10000000", players: 3, bump: true };
    const { chain, winsBySeat, turns } = await solved(request);
    // A win comes at one rate from either square, so bumping changes nothing.
    const p = 1 / 10_000_002;
    expect(chain).toBe("joint");
    expectNear(turns.mean, -1 / Math.expm1(3 * Math.log1p(-p)));
    expectNear(winsBySeat[2], (1 - p) ** 2 / (1 + (1 - p) + (1 - p) ** 2));
  });
});

test("with two dice, 36.1% of lone tokens on the classic board never finish", async () => {
  const { finishProbability } = await solved({ board: classic, die: "2d6", players: 1 });
  expect(1 - Number(finishProbability)).toBeCloseTo(0.361, 3);
});

test("independent tokens are solved in any number, and those that bump for as many as fit", async () => {
  const from = Array.from({ length: 200 }, (_, player) => player % 7);
  const crowd = await solved({ board: classic, players: 200, from, again: 6, enter: 6 });
  expectNear(total(crowd.winsBySeat), 1);
  await expect(solved({ board: classic, players: 4, bump: true })).rejects.toThrow(
    "Tokens can bump each other, so this board can be solved for 1 to 3 players, not 4. Use simulate",
  );
  await expect(solved({ board: classic, players: 3, bump: true, again: 6 })).rejects.toThrow(
    "1 or 2 players",
  );
  expect((await solved({ board: caseText("slow-board.txt"), players: 1, bump: true })).chain).toBe("lone");
});
