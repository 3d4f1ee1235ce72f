import { tune } from "../../../api/ladders";
import { screenOf } from "../../../core/screen";
import { boardTuningText } from "./board-tuning-text";
import { tuningText } from "./tuning-text";

test("a rough search that ends on a low share says that it may have missed", async () => {
  const request = { config: "Hold 10 1 2", size: 6, players: 2, turns: "9..9", seed: "a", bestBoard: false };
  const rough = await tune({ ...request, budget: 300, games: 100 }, { workers: 1 });
  const says = (change: object) => /may have missed/.test(tuningText({ ...rough, ...change }, screenOf(200)));
  const [thorough, high] = [
    { search: { ...rough.search, budget: 200_000 } },
    { inBand: { ...rough.inBand, share: 0.9 } },
  ];
  expect([says({}), says(thorough), says(high)]).toEqual([true, false, false]);
});

test("so does a rough search of the user's own board", async () => {
  const text = async (turns: string) => {
    const request = { board: "finish 9", players: 1, turns, changes: 1, budget: 1_000, seed: "a" };
    return boardTuningText(await tune(request, { workers: 1 }), screenOf(200));
  };
  expect(await text("9..9")).toContain("only 1,000 games, so it may have missed better changes");
  expect(await text("1..500")).not.toContain("may have missed");
});
