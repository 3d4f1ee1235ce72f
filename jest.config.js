const { areRulesApproved } = require("./scripts/rules-fingerprint");

module.exports = {
  roots: ["<rootDir>/lib"],
  testMatch: ["**/*.test.ts"],
  transform: { "\\.ts$": ["ts-jest", { diagnostics: false }] },
  // Reaching a global through the sandbox is ten times slower than the games' own arithmetic.
  sandboxInjectedGlobals: [
    ...["Math", "Number", "Infinity", "String", "Object", "JSON", "Array", "Map", "Set"],
    ...["Float64Array", "Int32Array", "Uint32Array", "Uint8Array"],
  ],
  // A worker that has run many files plays games several times more slowly than a fresh one.
  workerIdleMemoryLimit: "600MB",
  // What the build defines, so that tests of the source use the engine that users get.
  globals: { RULES_ARE_APPROVED: areRulesApproved() },
  // Only a guard against hangs: no test measures speed.
  testTimeout: 180_000,
};
