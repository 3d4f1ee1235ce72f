// Tells whether the board game's rules are the ones that its fast engine was last checked against.
const { createHash } = require("node:crypto");
const fs = require("node:fs");
const path = require("node:path");
const ts = require("typescript");

const LADDERS = path.join(__dirname, "..", "lib", "games", "ladders");
const APPROVED = path.join(LADDERS, "fast", "approved-rules.txt");

/** All that the fast engine does for itself. Any other file can change a game only through one of these. */
const FILES = [
  "game",
  "house-moves",
  "board",
  "dice",
  "die",
  "scatter",
  "stocks",
  "token",
  "visit",
  "../../core/chance",
];
const FOLDERS = ["squares", "containers"];

function ruleFiles() {
  const inFolders = FOLDERS.flatMap((folder) =>
    fs
      .readdirSync(path.join(LADDERS, folder))
      .filter((name) => name.endsWith(".ts") && !name.endsWith(".test.ts"))
      .map((name) => `${folder}/${name}`),
  );
  return [...FILES.map((name) => `${name}.ts`), ...inFolders.sort()];
}

/** The shape of the code, without its comments, type declarations and layout, which change no game. */
function shapeOf(node) {
  const isType = ts.isInterfaceDeclaration(node) || ts.isTypeAliasDeclaration(node);
  if (isType || ts.isJSDoc(node) || ts.isTypeOnlyImportDeclaration(node.importClause ?? node)) return [];
  const children = node.getChildren();
  return children.length === 0 ? [node.getText()] : ["(", ...children.flatMap(shapeOf), ")"];
}

function fingerprint() {
  const hash = createHash("sha256");
  for (const name of ruleFiles()) {
    const file = path.join(LADDERS, name);
    const text = fs.existsSync(file) ? fs.readFileSync(file, "utf8") : "";
    hash.update(
      JSON.stringify([name, shapeOf(ts.createSourceFile(name, text, ts.ScriptTarget.Latest, true))]),
    );
  }
  return hash.digest("hex");
}

const areRulesApproved = () => fs.readFileSync(APPROVED, "utf8").trim() === fingerprint();
const approveRules = () => fs.writeFileSync(APPROVED, `${fingerprint()}\n`);

module.exports = { approveRules, areRulesApproved };
