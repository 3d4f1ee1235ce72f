import * as ladders from "../../../api/ladders";
import { quantile } from "../../../stats/histogram";
import { medianInterval } from "../../../stats/median";
import { studies } from "../testing/studies";

const shareCovering = (intervals, value) =>
  intervals.filter(([low, high]) => low <= value && value <= high).length / intervals.length;

describe("the median's interval covers the exact median", () => {
  // With an even spread, each of the 91 ways to put two holds on 14 squares is as likely. Their medians run from 17 to 69.
  const setup = { config: "Hold 15 -6 -6", size: 4, die: 2, players: 1, spread: "even" as const };
  let median;

  beforeAll(async () => {
    const dealt = Array.from({ length: 800 }, (_, at) => ladders.makeBoard({ ...setup, seed: "a" }, at));
    const boards = new Map(dealt.map((board) => [ladders.formatBoard(board), board]));
    expect(boards.size).toBe(91);
    const chances: [number, number][] = [];
    for (const board of boards.values()) {
      const { distribution } = await ladders.solve({ board, die: 2, players: 1 });
      distribution.forEach((chance, at) => (chances[at] = [at + 1, (chances[at]?.[1] ?? 0) + chance]));
    }
    median = quantile(chances, 0.5);
  });

  // Turns are whole, and an interval includes its ends, so it covers a little more than 95%.
  const expectNear95 = (summaries, exact) => {
    const share = shareCovering(
      summaries.map(({ turns }) => turns.medianCi95),
      exact,
    );
    expect(share).toBeGreaterThanOrEqual(0.93);
    expect(share).toBeLessThanOrEqual(0.99);
  };

  test("on one board", async () => {
    const request = { board: ladders.makeBoard({ ...setup, seed: "a" }), die: 2, players: 1 };
    expectNear95(await studies({ ...request, games: 60 }, 300), (await ladders.solve(request)).turns.median);
  });

  test("with a board for each game", async () => {
    expectNear95(await studies({ ...setup, games: 60 }, 300), median);
  });

  test("with 80 games on each board, where taking the games as independent does not", async () => {
    const summaries = await studies({ ...setup, games: 2_000, boards: 25 }, 200);
    expectNear95(summaries, median);
    const asIndependent = summaries.map(({ histogram, finished }) =>
      medianInterval(histogram, [], { count: finished, size: finished, sizeSquares: finished }),
    );
    expect(shareCovering(asIndependent, median)).toBeLessThan(0.75);
  });
});
