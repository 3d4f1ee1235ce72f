import { BUILT_INS } from "../script";
import { tournament } from "./tournament.node";

test("smart beats gullible beats depth-first beats random, beyond chance", async () => {
  const { ranking, headToHead } = await tournament({ gladiators: BUILT_INS, matches: 80, seed: "order" });
  const names = ["smart", "gullible", "depth-first", "random"];
  expect(ranking.map(({ rank, gladiator }) => [rank, gladiator])).toEqual(
    names.map((name, at) => [at + 1, name]),
  );
  for (const { gladiator, opponent, aheadLow } of headToHead) {
    expect(aheadLow! > 0.5).toBe(names.indexOf(gladiator) < names.indexOf(opponent));
  }
});
