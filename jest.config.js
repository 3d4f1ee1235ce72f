const { areRulesApproved } = require("./scripts/rules-fingerprint");

module.exports = {
  roots: ["<rootDir>/lib"],
  testMatch: ["**/*.test.ts"],
  transform: { "\\.ts$": ["ts-jest", { diagnostics: false }] },
  // Reaching a global through the sandbox is ten times slower than the games' own arithmetic.
  sandboxInjectedGlobals: ["Math"],
  // What the build defines, so that tests of the source use the engine that users get.
  globals: { RULES_ARE_APPROVED: areRulesApproved() },
  // Only a guard against hangs: no test measures speed.
  testTimeout: 180_000,
};
