// Usage: npm run bench [-- PART ...]. docs/performance.md has the method.
const os = require("node:os");
const { textTable } = require("../dist/core/table");

/** Each part gives the rows of a table. They load when they run, so that one does not slow another. */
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
  if (!names.every((name) => Object.hasOwn(PARTS, name)))
    throw new Error(`The parts are: ${Object.keys(PARTS).join(", ")}.`);
  console.log(`${os.cpus()[0]?.model}, ${os.availableParallelism()} cores, Node ${process.versions.node}`);
  console.log("Figures are medians of several rounds, with the least and the most in brackets.");
  for (const name of names.length > 0 ? names : Object.keys(PARTS))
    console.log(`\n${textTable(await PARTS[name]())}`);
}

main(process.argv.slice(2)).catch((error) => {
  console.error(error.message);
  process.exitCode = 1;
});
