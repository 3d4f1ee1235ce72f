import { defineGame } from "./define";

test("a sweep solves for best in each row's own part of the progress bar", async () => {
  const game = defineGame({
    name: "guess",
    parameters: { lucky: 1 },
    start: () => 0,
    choices: () => ({ player: 1, options: [1, 2, 3] }),
    step(_, { choice }) {
      // Only the solver and its audit guess 3. It is slow, so that the solver pauses and reports.
      for (const until = performance.now() + 10; choice === 3 && performance.now() < until;);
      return choice;
    },
    result: (guess, { parameters }) => (guess ? { winner: guess === parameters.lucky ? 1 : null } : null),
  });
  const heard: number[] = [];
  const onProgress = (share: number) => heard.push(share);
  const rows = await game.sweep({ seats: ["best"], games: 5 }, { lucky: [1, 2] }, { onProgress });
  expect(rows).toMatchObject([1, 2].map((lucky) => ({ lucky, seat1Wins: 1 })));
  // The second row's solve takes the bar from 0.5 to 0.95.
  expect(heard.filter((share) => share > 0.5 && share < 0.95)).not.toEqual([]);
  expect([heard.at(-1), heard]).toEqual([1, heard.toSorted((a, b) => a - b)]);
});
