// The figures were computed by an independent program. A Stack Exchange answer of 2011 gives 15.8, 3 and 12.
import { turnlab } from "../../../cli/testing/turnlab";

const solved = (game: string, ...flags: string[]) =>
  JSON.parse(turnlab(["game", "solve", `data/games/${game}.ts`, ...flags, "--json"]).stdout);

test("Hi Ho! Cherry-O", () => {
  const { mean, min, median } = solved("cherry-o").steps;
  expect([mean.toFixed(10), min, median]).toEqual(["15.8019792994", 3, 12]);
});
