// Usage: npm run bench [-- PART ...]. docs/performance.md has the method.
const { execFileSync } = require("node:child_process");
const os = require("node:os");
const { textTable } = require("../dist/core/table");

/** Each part gives the rows of a table. */
const PARTS = {
  moves: () => require("./ladders").moves(),
  boards: () => require("./ladders").boards(),
  rules: () => require("./ladders").rules(),
  threads: () => require("./ladders").threads(),
  scale: () => require("./ladders").scale(),
  measures: () => require("./measures").measures(),
  frames: () => require("./frames").frames(),
  solver: () => require("./house-rules").houseRules(),
  games: () => require("./own-games").ownGames(),
};

async function main(names) {
  if (names[0] === "--part") return console.log(`\n${textTable(await PARTS[names[1]]())}`);
  if (!names.every((name) => Object.hasOwn(PARTS, name)))
    throw new Error(`The parts are: ${Object.keys(PARTS).join(", ")}.`);
  console.log(`${os.cpus()[0]?.model}, ${os.availableParallelism()} cores, Node ${process.versions.node}`);
  console.log("Figures are medians of several rounds, with the least and the most in brackets.");
  // Each has a process of its own, so that what V8 has compiled for one does not slow the next.
  for (const name of names.length > 0 ? names : Object.keys(PARTS))
    execFileSync(process.execPath, [__filename, "--part", name], { stdio: "inherit" });
}

main(process.argv.slice(2)).catch((error) => {
  console.error(error.message);
  process.exitCode = 1;
});
