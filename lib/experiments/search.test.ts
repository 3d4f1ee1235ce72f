import fc from "fast-check";
import { Chance } from "../core/chance";
import { search, type Space } from "./search";

/** Coins numbered from 0, where a game is one toss. It counts the tosses, and notes each seed. */
function coins(count: number, chanceOfHeads: (coin: number) => number, given: number[] = []) {
  const used = { games: 0, seeds: [] as string[] };
  const space: Space<number> = {
    given,
    leastGames: 1,
    random: (chance) => chance.below(count),
    vary: (parent, _, chance) => Math.max(0, Math.min(count - 1, parent + chance.between(-20, 20))),
    key: String,
    async score(candidates, games, seed, running) {
      used.games += games * candidates.length;
      used.seeds.push(seed);
      running.onProgress?.(1);
      return candidates.map((coin) => {
        const chance = new Chance(seed, "toss", coin);
        let heads = 0;
        for (let left = games; left > 0; left--) if (chance.uniform() < chanceOfHeads(coin)) heads++;
        return heads / games;
      });
    },
  };
  return { space, used };
}

test.each(["a", "b", "c"])(
  "leaves the hill it starts on for a higher, narrower one (seed %s)",
  async (seed) => {
    const height = (coin: number) =>
      Math.max(0, 0.6 - Math.abs(coin - 1_000) / 5_000, 0.9 - Math.abs(coin - 8_000) / 500);
    const { best } = await search(coins(10_000, height, [1_000]).space, { budget: 200_000, seed, keep: 3 });
    expect(new Set(best).size).toBe(3);
    expect(Math.abs(best[0] - 8_000)).toBeLessThanOrEqual(10);
  },
);

test("the winner is not merely lucky", async () => {
  const { space } = coins(200, (coin) => (coin === 77 ? 0.7 : 0.5), [77]);
  expect((await search(space, { budget: 400_000, seed: "luck", keep: 1 })).best).toEqual([77]);
});

test("keeps to its budget, counts its games, never reuses dice, and reports progress", async () => {
  const sizes = [fc.integer({ min: 20, max: 30_000 }), fc.integer({ min: 1, max: 5_000 })] as const;
  await fc.assert(
    fc.asyncProperty(...sizes, fc.integer({ min: 1, max: 5_000 }), async (budget, count, leastGames) => {
      const { space, used } = coins(count, (coin) => coin / count);
      const heard: number[] = [];
      const onProgress = (done: number) => void heard.push(done);
      const found = await search({ ...space, leastGames }, { budget, seed: "s", keep: 3 }, { onProgress });
      expect(found.games).toBe(used.games);
      expect(found.games).toBeLessThanOrEqual(budget);
      expect(found.best.length).toBe(Math.min(3, found.tried));
      expect(new Set(used.seeds).size).toBe(used.seeds.length);
      expect(heard).toEqual([...heard].sort((a, b) => a - b));
      expect(heard.at(-1)).toBe(1);
    }),
    { seed: 1, numRuns: 60 },
  );
});

test("a space of one needs no games", async () => {
  const found = await search(coins(1, () => 0.5).space, { budget: 1e9, seed: "s", keep: 3 });
  expect(found).toEqual({ best: [0], tried: 1, games: 0 });
});

test("the seed alone decides the result", async () => {
  const run = (seed: string) => search(coins(10_000, () => 0.5).space, { budget: 5_000, seed, keep: 3 });
  expect(await run("a")).toEqual(await run("a"));
  expect((await run("b")).best).not.toEqual((await run("a")).best);
});

test("a stop is heard while slow candidates are being made", async () => {
  const [stopping, { space, used }] = [new AbortController(), coins(10_000, () => 0.5)];
  const random = (chance: Chance) => {
    stopping.abort(new Error("enough"));
    for (const until = performance.now() + 50; performance.now() < until;);
    return space.random(chance);
  };
  const found = search(
    { ...space, random },
    { budget: 200, seed: "s", keep: 1 },
    { signal: stopping.signal },
  );
  await expect(found).rejects.toThrow("enough");
  expect(used.games).toBe(0);
});
