import { COURSE } from "../testing/cases";
import { studies } from "../testing/studies";
import { hasLongTail } from "./long-tail";

describe("a long tail", () => {
  test.each([
    [4, true],
    [6, false],
  ])("of the course's games with %i faces is %s, on every seed", async (die, expected) => {
    const summaries = await studies({ config: COURSE, size: 10, die, players: 3, games: 2_000 }, 10);
    expect(summaries.map(({ turns }) => turns.longTail)).toEqual(Array(10).fill(expected));
  });

  // The median is 50 and the 90th percentile 80, so a game is very long from 201 turns.
  test.each([
    ["10 very long games in 2,000", 2_000, [201, 10], 0, true],
    ["9 of them", 2_000, [201, 9], 0, false],
    ["10 that are not quite so long", 2_000, [200, 10], 0, false],
    ["1, with 9 unfinished", 2_000, [201, 1], 9, true],
    ["unfinished games alone", 2_000, [200, 1], 100, false],
    ["4 in 200, which may be chance", 200, [201, 4], 0, false],
  ])("with %s", (_, games, [turns, count], unfinished, expected) => {
    const histogram: [number, number][] = [
      [50, 0.6 * games],
      [80, 0.4 * games - count - unfinished],
      [turns, count],
    ];
    expect(hasLongTail(histogram, games, unfinished)).toBe(expected);
  });
});
