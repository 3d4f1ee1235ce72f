// Builds and runs the C programs that speed is measured against.
const { execFile, spawnSync } = require("node:child_process");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { promisify } = require("node:util");

const BOARD = path.join(__dirname, "bench-board.txt");

/** Gives a function from games to `{ turns, perSecond }`, or nothing where there is no compiler. */
function build(name, args) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "turnlab-bench-"));
  process.on("exit", () => fs.rmSync(folder, { recursive: true, force: true }));
  const program = path.join(folder, name);
  if (spawnSync("gcc", ["-O3", "-o", program, path.join(__dirname, `${name}.c`), "-lm"]).status !== 0) {
    console.log(`Notice: gcc could not build ${name}.c, so the comparisons with it are skipped.`);
    return undefined;
  }
  return async (games) => {
    const { stdout } = await promisify(execFile)(program, [...args, String(games)]);
    const [turns, , perSecond] = stdout.split(" ").map(Number);
    return { turns, perSecond };
  };
}

/** Three players on the benchmark board. It counts moves a second. */
const fixedYardstick = () => build("yardstick", [BOARD, "6", "3"]);
/** Three players on a new board of the course's config for each game. It counts games a second. */
const randomYardstick = () => build("yardstick-boards", ["10", "6", "3"]);

module.exports = { BOARD, fixedYardstick, randomYardstick };
