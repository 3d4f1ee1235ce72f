import { explore, type Space, winKey } from "./chain";
import { Effort } from "./effort";

test("a stop is heard between two slow states, however few there are", async () => {
  const stopping = new AbortController();
  const stepped: number[] = [];
  const space: Space = {
    start: 0,
    seats: 1,
    turnStartsBelow: Infinity,
    step(key, onOutcome) {
      stepped.push(key);
      if (key === 1) stopping.abort(new Error("enough"));
      for (const until = performance.now() + 50; performance.now() < until;);
      onOutcome(key < 5 ? key + 1 : winKey(0), 1);
    },
  };
  await expect(explore(space, new Effort({ signal: stopping.signal }))).rejects.toThrow("enough");
  expect(stepped).toEqual([0, 1]);
});
