// Exact answers for the classic board under house rules.
// Run `npm run build`, then `node bench/house-rules.js`.
const { ladders } = require("../dist");
const { packagePath } = require("../dist/core/package.node");
const { decimal } = require("../dist/core/format");
const { textTable } = require("../dist/core/table");

const GAMES = [
  ["Two players bump", { bump: true }, "at most 10"],
  ["Two bump, and a six rolls again", { bump: true, again: 6 }, ""],
  ["Two bump, enter on a six, and go home on a third", { bump: true, again: 6, third: "home", enter: 6 }, ""],
  ["Four from different squares, with two dice", { players: 4, from: [0, 20, 40, 60], die: "2d6" }, ""],
];

async function houseRules() {
  const board = ladders.readBoard(packagePath("data", "ladders", "classic.txt"));
  const lines = [["The classic board, solved", "States", "Processor seconds", "Target"]];
  for (const [name, rules, target] of GAMES) {
    const before = process.cpuUsage();
    const { states } = await ladders.solve({ board, ...rules });
    const { user, system } = process.cpuUsage(before);
    lines.push([name, decimal(states), decimal((user + system) / 1e6, 2), target]);
  }
  return lines;
}

module.exports = { houseRules };
if (require.main === module) houseRules().then((lines) => console.log(textTable(lines)));
