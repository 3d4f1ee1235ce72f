// Installs and builds whatever is stale. It runs before anything is installed, so it uses only Node.
const { spawnSync } = require("node:child_process");
const { createHash } = require("node:crypto");
const fs = require("node:fs");
const path = require("node:path");

const root = path.join(__dirname, "..");
const inRoot = (...parts) => path.join(root, ...parts);
// By path, because tslab ships an older `tsc` of its own.
const compiler = inRoot("node_modules", "typescript", "bin", "tsc");
const INSTALLED = "node_modules/.turnlab-installed";

/** Contents and not dates, which a checkout or a copy changes. */
function fingerprint(files) {
  const hash = createHash("sha256");
  for (const file of files) hash.update(`${file}\0`).update(fs.readFileSync(inRoot(file)));
  return hash.digest("hex");
}

function filesUnder(folder) {
  return fs.readdirSync(inRoot(folder), { withFileTypes: true }).flatMap((entry) => {
    const file = `${folder}/${entry.name}`;
    if (entry.isDirectory()) return entry.name === "testing" ? [] : filesUnder(file);
    return entry.name.endsWith(".test.ts") ? [] : [file];
  });
}

/** Messages go to standard error, so that they never mix with a command's own output. */
function run(command, args, options = {}) {
  const { status, error } = spawnSync(command, args, { cwd: root, stdio: ["ignore", 2, 2], ...options });
  if (status === 0) return;
  console.error(`turnlab: set-up failed${error ? `: ${error.message}` : "; the cause is above"}.`);
  process.exit(1);
}

function whenStale(stamp, inputs, work) {
  const wanted = fingerprint(inputs);
  if (fs.existsSync(inRoot(stamp)) && fs.readFileSync(inRoot(stamp), "utf8") === wanted) return;
  work();
  fs.writeFileSync(inRoot(stamp), wanted);
}

function install() {
  console.error("Installing packages…");
  // No package needs its install script, and ours would call this file again.
  const args = ["ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"];
  // An npm that called us hands its own settings down, as in `npm install --global` of a checkout.
  const here = ["--global=false", "--location=project", "--dry-run=false"];
  // On Windows npm is a batch file, which needs a shell; and Node warns of a shell that is given a list.
  if (process.platform === "win32") run(["npm", ...args, ...here].join(" "), [], { shell: true });
  else run("npm", [...args, ...here]);
}

function build() {
  console.error("Building…");
  fs.rmSync(inRoot("dist"), { recursive: true, force: true });
  run(process.execPath, [compiler]);
  run(process.execPath, [inRoot("scripts", "bundle-zod.js")]);
  run(process.execPath, [inRoot("scripts", "enable-fast-engine.js")]);
  run(process.execPath, [inRoot("scripts", "bundle-explorer.js")]);
}

if (Number(process.versions.node.split(".")[0]) < 20) {
  console.error(`turnlab needs Node 20 or later; this is Node ${process.versions.node}.`);
  process.exit(1);
}
const lockfile = fs.existsSync(inRoot("package-lock.json")) ? ["package-lock.json"] : [];
// Nothing is installed yet, or it was without the tools that build, as under NODE_ENV=production.
const lacksTools = !fs.existsSync(compiler);
if (lacksTools) fs.rmSync(inRoot(INSTALLED), { force: true });
// With --no-install, npm itself is calling: it has just installed everything, or is about to pack.
if (lacksTools || !process.argv.includes("--no-install")) whenStale(INSTALLED, lockfile, install);
else if (["install", "ci"].includes(process.env.npm_command)) whenStale(INSTALLED, lockfile, () => {});
const sources = [
  "package.json",
  "tsconfig.json",
  ...lockfile,
  ...filesUnder("lib"),
  ...filesUnder("scripts"),
];
whenStale("dist/.built", sources.sort(), build);
