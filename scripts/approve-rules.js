// `npm run approve-rules`: holds the fast engine to the rules as they now stand and, if they agree, turns it on again.
// With --check, it only fails if the fast engine is off.
const { spawnSync } = require("node:child_process");
const path = require("node:path");
const { approveRules, areRulesApproved } = require("./rules-fingerprint");

function fail(message) {
  console.error(message);
  process.exit(1);
}

if (process.argv.includes("--check")) {
  if (!areRulesApproved())
    fail("The rules have changed, so the fast engine is off. Run `npm run approve-rules`.");
} else {
  const globals = JSON.stringify({ RULES_ARE_APPROVED: true });
  const args = [
    require.resolve("jest/bin/jest"),
    "--globals",
    globals,
    "lib/games/ladders/fast/engine.full.test.ts",
  ];
  const { status } = spawnSync(process.execPath, args, { cwd: path.join(__dirname, ".."), stdio: "inherit" });
  if (status !== 0) fail("The fast engine does not play these rules, so it stays off.");
  approveRules();
  console.log("The fast engine plays these rules. It is on from the next build.");
}
