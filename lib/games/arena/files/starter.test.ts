import { starterText } from "./starter.node";
import { tournament } from "../study/tournament.node";
const LANGUAGES = ["ts", "js"] as const;

test("the starter finishes, and plays the same in either language", async () => {
  const gladiators = LANGUAGES.map((language) => ({
    name: language,
    language,
    source: starterText(language),
  }));
  const { ranking, headToHead } = await tournament({ gladiators, matches: 20, difficulty: 3, seed: "start" });
  expect([ranking[0].finished, headToHead[0].ties]).toEqual([20, 20]);
});
