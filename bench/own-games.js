// Pig to 100: solved for best against best, and simulated beside a hand-written loop over the same `step`.
// Run `npm run build`, then `node bench/own-games.js`.
const { execFileSync } = require("node:child_process");
const { readGame } = require("../dist");
const { Chance } = require("../dist/core/chance");
const { packagePath } = require("../dist/core/package.node");
const { decimal } = require("../dist/core/format");
const { textTable } = require("../dist/core/table");

const GAMES = 100_000;
const ROUNDS = 5;
const pig = readGame(packagePath("data", "games", "pig.ts"));

function processorSeconds() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

/** No checks, no copies, no measures and one stream of chance. Gives the steps that it took. */
function byHand() {
  const { start, step, result, parameters } = pig.definition;
  const chance = new Chance("bench", "dice");
  let steps = 0;
  for (let game = 0; game < GAMES; game++) {
    for (let state = start(); result(state, { parameters }) === null; steps++)
      state = step(state, { chance, choice: state.total < parameters.holdAt ? "roll" : "hold", parameters });
  }
  return steps;
}

async function simulated() {
  const request = { seats: ["steady", "steady"], games: GAMES, seed: "bench" };
  return GAMES * (await pig.simulate(request, { workers: 1 })).measures.steps.mean;
}

async function stepsPerSecond(play) {
  const before = processorSeconds();
  return (await play()) / (processorSeconds() - before);
}

/** The solve has a process of its own, so that its peak memory is its own. */
async function solveHere() {
  const began = performance.now();
  await pig.solve({ seats: ["best", "best"] });
  const [seconds, megabytes] = [(performance.now() - began) / 1e3, process.resourceUsage().maxRSS / 1024];
  console.log(JSON.stringify({ seconds, processor: processorSeconds(), megabytes }));
}

async function ownGames() {
  const solve = JSON.parse(execFileSync(process.execPath, [__filename, "solve"], { encoding: "utf8" }));
  const rounds = [];
  while (rounds.length < ROUNDS) rounds.push([await stepsPerSecond(simulated), await stepsPerSecond(byHand)]);
  const median = (figure) => rounds.map(figure).sort((a, b) => a - b)[ROUNDS >> 1];
  return [
    ["Pig to 100", "Measured", "Target"],
    ["Solved, best against best: seconds", decimal(solve.seconds, 1), "at most 30"],
    ["  processor seconds", decimal(solve.processor, 1), ""],
    ["  peak megabytes", decimal(solve.megabytes), "at most 1,024"],
    [
      "Simulated: million steps a processor second",
      decimal(
        median(([own]) => own / 1e6),
        1,
      ),
      "",
    ],
    [
      "  as a share of a hand-written loop's",
      decimal(
        median(([own, hand]) => own / hand),
        2,
      ),
      "at least 0.20",
    ],
  ];
}

module.exports = { ownGames };
if (require.main === module) {
  if (process.argv[2] === "solve") solveHere();
  else ownGames().then((lines) => console.log(textTable(lines)));
}
