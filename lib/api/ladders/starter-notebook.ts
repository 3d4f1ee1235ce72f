// The notebook that `turnlab new` writes: one question about the board game, for a student to change.
import * as fs from "node:fs";
import * as path from "node:path";
import { InputError } from "../../core/errors";
import { quoted } from "../../core/format";
import { escapeMarkdown } from "../../notebook/markdown";
import {
  currentStudy,
  type NewCell,
  notebookName,
  type NotebookName,
  writeNewNotebook,
} from "../../notebook/new-notebook";
import { linkTurnlab } from "../../notebook/starter";
import { CONFIG_PARAMETER, isExplorer } from "./for-report";

const COURSE_CONFIG = "data/ladders/course.txt";

function starterCells({ stem, title }: NotebookName): NewCell[] {
  return [
    {
      markdown: `# ${escapeMarkdown(title)}

**Question.** Does the player who leads early on usually win?

**Expectation.** A lead should help, but less in a crowd, where more players can catch up.`,
    },
    {
      tag: "parameters",
      code: `const ${CONFIG_PARAMETER} = "../${COURSE_CONFIG}"; // the config
const size = 10; // m: the board is m × m
const die: number | string = 6; // n: the faces of the die, or dice such as 2d6
const players = 3; // k: the number of players
const crowds = [2, 3, 4, 5, 6]; // the values of k to try
const turn = 20; // the turn after which we look at who leads
const games = 2_000; // games for each estimate
const seed = "report"; // the same seed gives the same figures`,
    },
    {
      code: `import { charts, conclude, format, ladders, show, stats } from "../lib";
const { percent, plural, share } = format;
const setup = { config: ladders.readConfig(${CONFIG_PARAMETER}), size, die, players, games, seed };`,
    },
    {
      markdown: `## The measure

A measure is a function of one finished game. It gives a number, true or false, or \`null\` if the game does not count. Here a game does not count if the lead is shared, or if it is already over.`,
    },
    {
      code: `// To ask your own question, change this function. Type \`game.\` and press Tab to see what it has.
function leaderWins(game: ladders.FinishedGame) {
  const leader = game.leaderAfter(turn);
  return leader === null ? null : leader === game.winner;
}`,
    },
    { markdown: "## Does it depend on the number of players?" },
    {
      code: `const request = { ...setup, measures: { leaderWins } };
const rows = await ladders.sweep(request, { players: crowds });`,
    },
    {
      code: `await show(charts.band(rows, {
  title: \`How often the leader after turn \${turn} wins\`,
  subtitle: \`\${plural(games, "game")} for each point; 95% intervals\`,
  x: "players", y: "leaderWins", percent: true,
}), { save: "${stem}-chart" });`,
    },
    {
      markdown: `## Conclusion

If a lead meant nothing, the leader would win 1 game in k. The answer is computed, so it follows the parameters. The range in brackets is a 95% interval.`,
    },
    {
      code: `const row = await ladders.estimate(request);
const verdict = stats.compare(row, "leaderWins", 1 / players);`,
    },
    {
      code: `if (row.leaderWins === null) conclude\`No game has a leader after turn \${turn}. Try an earlier turn.\`;
else conclude\`With \${plural(players, "player")}, the leader after turn \${turn} wins
  **\${share(row, "leaderWins")}** of games, \${verdict} the \${percent(1 / players)} of chance.\`;`,
    },
  ];
}

/** Adds the starter to the study in the current folder, and gives its path. */
export function writeStarterNotebook(given: string): string {
  const name = notebookName(given);
  if (isExplorer(name.stem)) {
    throw new InputError(
      `The name ${quoted(given)} is kept for the explorer, which is no chapter. Choose another.`,
    );
  }
  const study = currentStudy();
  if (!fs.existsSync(path.join(study, COURSE_CONFIG))) {
    throw new InputError(`The notebook needs ${COURSE_CONFIG}. Add it with \`turnlab init ${study}\``);
  }
  const file = writeNewNotebook(study, name.stem, starterCells(name));
  linkTurnlab(study);
  return file;
}
