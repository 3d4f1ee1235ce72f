import * as fs from "node:fs";
import { LIB, study } from "../../notebook/testing/study";

const PARAMETERS = `// parameters
const configFile = "../course.txt";
const players = 3; // k
const seed = "report";`;

/** Two chapters about the board game and two notebooks that are not, with a sound config and a faulty one. */
export function ownStudy(folder: string) {
  const own = study(folder, {
    "1-turns": [
      "# Turn counts\n\nSee [treasure](2-treasure.ipynb) and [the config](../course.txt).\n\n## Method\n\nCount.",
      PARAMETERS,
      `import { charts, conclude, ladders, show } from ${LIB};
     const rows = [1, 2].map((seat) => ({ seat, turns: seat * players, seed }));`,
      `await show(rows, { title: "Seats" });
     await show(charts.bars(rows, { title: "Seed " + seed, x: "seat", y: "turns" }), { save: "seats" });
     await show(charts.line(rows, { title: "Unsaved", x: "seat", y: "turns" }));
     await show(ladders.formatConfig(ladders.readConfig(configFile)));
     conclude\`**\${players}** play with \${seed}.\`;`,
      "## References\n\n- Zed, A. (2001). *Dice*.",
    ],
    "2-treasure": ["# Treasure", PARAMETERS, `console.log(players === 3 ? "three" : "other");`],
    "3-other": ["# Another game", "// parameters\nconst days = 5;", `throw new Error("not a board game");`],
    "4-explorer": [PARAMETERS, `throw new Error("not a chapter");`],
  });
  fs.writeFileSync(own.at("mine.txt"), "Hold 7 1 2\n");
  fs.writeFileSync(own.at("bad.txt"), "Hold 7 1 2\nHoldd 1 1 1\n");
  return own;
}
