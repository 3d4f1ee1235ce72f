// The build's step after compiling: turns the fast engine on if the rules are the ones that it was checked against.
const fs = require("node:fs");
const path = require("node:path");
const { areRulesApproved } = require("./rules-fingerprint");

const compiled = path.join(__dirname, "..", "dist", "games", "ladders", "fast", "approval.js");
const isApproved = areRulesApproved();
const text = fs.readFileSync(compiled, "utf8").replace(/^const RULES_ARE_APPROVED = .*\n/m, "");
fs.writeFileSync(compiled, text.replace("\n", `\nconst RULES_ARE_APPROVED = ${isApproved};\n`));
if (!isApproved) {
  console.error(
    "The board game's rules have been edited, so every game is played by them as they now stand. " +
      "Large studies take a few times longer.",
  );
}
