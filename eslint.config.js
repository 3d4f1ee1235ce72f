const js = require("@eslint/js");
const globals = require("globals");
const ts = require("typescript-eslint");

/** A folder imports only from the folders after it. */
const LAYERS = [
  "cli",
  "api",
  "report",
  "notebook",
  "games",
  "charts",
  "study",
  "markov",
  "experiments",
  "stats",
  "core",
];
const GAMES = ["ladders", "pandemic", "arena"];
const BROWSER_SAFE = LAYERS.slice(LAYERS.indexOf("games"));

const STALE = { regex: "^\\.\\.(/\\.\\.)*/?$", message: "This would load the built dist/. Name the file." };
const NODE = {
  regex: `^(node:.*|.*\\.node|${require("node:module").builtinModules.join("|")})$`,
  message: "Only a *.node.ts file may need Node, so that the rest bundles for a browser.",
};
const folders = (names, message) => ({ regex: `^(\\.\\./)+(games/)?(${names.join("|")})(/|$)`, message });

/** The same bans for `import … from` and for a lazy `import()`. */
function ban(files, patterns, ignores = []) {
  const lazy = patterns.map(({ regex, message }) => ({
    selector: `ImportExpression[source.value=/${regex.replaceAll("/", "\\u002F")}/]`,
    message,
  }));
  return {
    files,
    ignores,
    rules: { "no-restricted-imports": ["error", { patterns }], "no-restricted-syntax": ["error", ...lazy] },
  };
}

const TESTS = ["lib/**/*.test.ts", "lib/**/testing/**"];

function layerRules(layer, folder = layer, more = []) {
  const above = ["index", "worker", ...LAYERS.slice(0, LAYERS.indexOf(layer))];
  const order = [STALE, folders(above, `${layer}/ imports only from the layers below it.`), ...more];
  const files = [`lib/${folder}/**/*.ts`];
  if (!BROWSER_SAFE.includes(layer)) return [ban(files, order, TESTS)];
  return [ban(files, order, TESTS), ban(files, [...order, NODE], [...TESTS, "**/*.node.ts"])];
}

module.exports = ts.config(
  { ignores: ["dist", "figures", ".jupyter"] },
  js.configs.recommended,
  {
    files: ["**/*.js"],
    languageOptions: { sourceType: "commonjs", globals: globals.node },
  },
  {
    files: ["**/*.ts"],
    extends: [ts.configs.recommended],
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "no-restricted-properties": [
        "error",
        { object: "Math", property: "random", message: "All chance comes from core/chance." },
      ],
    },
  },
  // In the sandbox, Math.random is seeded.
  { files: ["data/arena/*.ts"], rules: { "no-restricted-properties": "off" } },
  { files: TESTS, rules: { "@typescript-eslint/explicit-function-return-type": "off" } },
  ban(["lib/**/*.ts"], [STALE]),
  ...LAYERS.flatMap((layer) => layerRules(layer)),
  ...GAMES.flatMap((game) => {
    const others = GAMES.filter((other) => other !== game);
    return layerRules("games", `games/${game}`, [folders(others, "A game never imports another game.")]);
  }),
);
