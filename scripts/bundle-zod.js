// Replaces the compiled core/zod with one small file that holds only the parts of zod that it names.
const fs = require("node:fs");
const path = require("node:path");
const { buildSync } = require("esbuild");

const root = path.join(__dirname, "..");
const licence = fs.readFileSync(path.join(path.dirname(require.resolve("zod/package.json")), "LICENSE"));

buildSync({
  absWorkingDir: root,
  entryPoints: ["lib/core/zod.ts"],
  outfile: "dist/core/zod.js",
  bundle: true,
  format: "cjs",
  target: "es2022",
  footer: { js: `/*\nzod: ${licence}*/` },
});
