// Each stated limit of a game of one's own, on both sides.
import { defineGame } from "../../api/game/define";
import { oneDraw } from "./testing/games";

const ended = (result: object, players = 1) =>
  defineGame({ name: "short", players, start: () => 0, step: () => 1, result: (at) => (at ? result : null) });

test("a game has up to 1,000 players", async () => {
  expect((await ended({ winner: 1_000 }, 1_000).solve()).winsBySeat.indexOf(1)).toBe(999);
  await expect(ended({}, 1_001).solve()).rejects.toThrow("players must be a whole number from 1 to 1,000");
});

test("a call that is solved draws up to 1,000 times", async () => {
  const drawing = (count: number) =>
    oneDraw(({ roll }) => Array.from({ length: count }, () => roll(1)).length);
  expect((await drawing(1_000).solve()).outcomes).toEqual([{ winner: null, value: 1_000, chance: 1 }]);
  await expect(drawing(1_001).solve()).rejects.toThrow("can draw over 1,000 times");
});

test("a call that is solved goes up to 1,000,000 ways", async () => {
  const rolling = (faces: number) => oneDraw(({ roll }) => roll(faces) > 250_000);
  expect((await rolling(1_000_000).solve()).outcomes[1]).toMatchObject({ chance: expect.closeTo(0.75, 9) });
  await expect(rolling(1_000_001).solve()).rejects.toThrow("can go over 1,000,000 ways");
});

test("a game that ends on its last allowed step is finished", async () => {
  const game = defineGame({
    name: "count",
    start: () => 0,
    step: (at) => at + 1,
    result: (at) => (at === 40 ? {} : null),
  });
  const finished = async (maxSteps: number) => (await game.simulate({ games: 20, maxSteps })).finished;
  expect([await finished(40), await finished(39)]).toEqual([20, 0]);
});

test("games gives up to 1,000,000 rows", async () => {
  const rows = await ended({}).games({ games: 1_000_000 });
  expect([rows.length, rows.at(-1).game]).toEqual([1_000_000, 999_999]);
  await expect(ended({}).games({ games: 1_000_001 })).rejects.toThrow("at most 1,000,000 rows");
});
