// Bundles the explorer for a browser. It is part of the build, so an installed package needs no esbuild.
const fs = require("node:fs");
const path = require("node:path");
const { buildSync } = require("esbuild");
const { areRulesApproved } = require("./rules-fingerprint");

const root = path.join(__dirname, "..");
const out = path.join(root, "dist", "explorer", "bundle");
const packages = new Set();

/** As an IIFE, since a page opened from a file can start only a classic worker. */
function bundle(entry, define = {}) {
  const { outputFiles, metafile } = buildSync({
    absWorkingDir: root,
    entryPoints: [`lib/games/ladders/explorer/${entry}`],
    bundle: true,
    format: "iife",
    target: "es2022",
    minify: true,
    metafile: true,
    write: false,
    define,
  });
  for (const input of Object.keys(metafile.inputs)) {
    const folder = /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0];
    if (folder) packages.add(path.resolve(root, folder));
  }
  return outputFiles[0].text;
}

/** The page is passed on alone, so it carries the licences of the packages in it. */
function licenceOf(folder) {
  const file = fs.readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
  const text = fs.readFileSync(path.join(folder, file ?? "README.md"), "utf8");
  // seedrandom has no such file: its licence ends its README.
  return `${path.basename(folder)}: ${(file ? text : text.slice(text.lastIndexOf("Copyright"))).trim()}`;
}

const engine = bundle("engine/main.ts", { RULES_ARE_APPROVED: String(areRulesApproved()) });
const script = bundle("page/main.ts", { WORKER_SOURCE: JSON.stringify(engine) });
fs.mkdirSync(out, { recursive: true });
fs.writeFileSync(
  path.join(out, "page.js"),
  `${script}/*\n${[...packages].sort().map(licenceOf).join("\n\n")}\n*/\n`,
);
fs.writeFileSync(path.join(out, "page.css"), bundle("page/style.css"));
