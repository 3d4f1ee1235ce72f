const fs = require("node:fs");
const { builtinModules } = require("node:module");
const path = require("node:path");
const js = require("@eslint/js");
const { createNodeResolver, importX } = require("eslint-plugin-import-x");
const globals = require("globals");
const ts = require("typescript-eslint");

const LIB = path.join(__dirname, "lib");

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
const BROWSER_SAFE = LAYERS.slice(LAYERS.indexOf("games"));
const GAMES = fs
  .readdirSync(path.join(LIB, "games"), { withFileTypes: true })
  .filter((entry) => entry.isDirectory() && entry.name !== "testing")
  .map(({ name }) => name);
const TESTS = ["lib/**/*.test.ts", "lib/**/testing/**"];

/** Files in a zone's `target` may not import from its `from`. */
const ZONES = [
  ...LAYERS.map((layer, at) => ({
    target: layer,
    from: ["index.ts", "worker.ts", ...LAYERS.slice(0, at)],
    message: `${layer}/ imports only from the layers below it.`,
  })),
  ...GAMES.map((game) => ({
    target: `games/${game}`,
    from: "games",
    except: [game],
    message: "A game never imports another game.",
  })),
  { target: ["report", "notebook"], from: "games", message: "report/ and notebook/ know no game." },
  {
    target: "cli",
    from: "games",
    except: GAMES.map((game) => `${game}/view`),
    message: "cli/ takes only a game's view/ from games/. Go through api/.",
  },
  {
    target: "cli",
    from: ["charts", "markov", "experiments", "stats"],
    message: "cli/ reaches this folder through api/.",
  },
  {
    target: "cli",
    from: "study",
    except: ["text.ts", "prompt.ts"],
    message: "cli/ takes only the games' shared views from study/. Go through api/.",
  },
];

const BUILT_PACKAGE = {
  regex: "^\\.\\.(/\\.\\.)*/?$",
  message: "This would load the built dist/. Name the file.",
};
const NEEDS_NODE = {
  regex: `^(node:.*|.*\\.node|${builtinModules.join("|")})$`,
  message: "Only a *.node.ts file may need Node, so that the rest bundles for a browser.",
};

/** Rules that refuse the same names in `import … from` and in a lazy `import()`. */
function refuseImports(...patterns) {
  const lazy = patterns.map(({ regex, message }) => ({
    selector: `ImportExpression[source.value=/${regex.replaceAll("/", "\\u002F")}/]`,
    message,
  }));
  return { "no-restricted-imports": ["error", { patterns }], "no-restricted-syntax": ["error", ...lazy] };
}

/** Ways to write a test that cannot fail, or that keeps the others from running. */
const EMPTY_CHECKS = [
  {
    selector:
      "CallExpression[callee.property.name='toThrow'][arguments.length=0][callee.object.property.name!='not']",
    message: "Any slip in the test would throw too. Give the error's class or its words.",
  },
  ...["callee.object", "callee.object.object"].map((part) => ({
    selector: `ExpressionStatement > CallExpression[${part}.property.name=/^(rejects|resolves)$/]`,
    message: "Await this, or the test ends before it is checked.",
  })),
  {
    selector: "ExpressionStatement > CallExpression[callee.name='expect']",
    message: "This checks nothing. Call a matcher.",
  },
  {
    selector: "MemberExpression[object.name=/^(test|describe)$/][property.name='only']",
    message: "This skips the file's other tests.",
  },
];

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
  // The example games show that their types are inferred.
  {
    files: [...TESTS, "data/games/*.ts"],
    rules: { "@typescript-eslint/explicit-function-return-type": "off" },
  },
  {
    files: ["lib/**/*.ts"],
    plugins: { "import-x": importX },
    settings: {
      "import-x/extensions": [".ts"],
      "import-x/resolver-next": [createNodeResolver({ extensions: [".ts"] })],
    },
    rules: {
      ...refuseImports(BUILT_PACKAGE),
      "import-x/no-cycle": ["error", { includeTypes: true, ignoreExternal: true }],
      "import-x/no-self-import": "error",
    },
  },
  {
    files: TESTS,
    rules: {
      "no-restricted-syntax": [...refuseImports(BUILT_PACKAGE)["no-restricted-syntax"], ...EMPTY_CHECKS],
    },
  },
  {
    files: ["lib/**/*.ts"],
    ignores: TESTS,
    rules: { "import-x/no-restricted-paths": ["error", { basePath: LIB, zones: ZONES }] },
  },
  {
    files: BROWSER_SAFE.map((layer) => `lib/${layer}/**/*.ts`),
    ignores: [...TESTS, "**/*.node.ts"],
    rules: refuseImports(BUILT_PACKAGE, NEEDS_NODE),
  },
);
