// What the parts of the benchmark share.
const { execFileSync } = require("node:child_process");
const path = require("node:path");
const { ladders } = require("../dist");
const { readText } = require("../dist/core/files.node");
const { packagePath } = require("../dist/core/package.node");
const { decimal } = require("../dist/core/format");

const config = readText(packagePath("data", "ladders", "course.txt"));

async function timed(work) {
  const began = performance.now();
  const result = await work();
  return { result, seconds: (performance.now() - began) / 1e3 };
}

/** Each round measures everything in turn, so that a slow spell of the machine falls on both sides of a ratio. */
async function rounds(count, round) {
  const all = [];
  while (all.length < count) all.push(await round());
  return (figure, digits) => {
    const values = all.map(figure).sort((a, b) => a - b);
    const [least, median, most] = [0, count >> 1, count - 1].map((at) => decimal(values[at], digits));
    return `${median} (${least} to ${most})`;
  };
}

const simulate = (request) => ladders.simulate({ players: 3, seed: "bench", ...request }, { workers: 1 });

/** One simulation in a process of its own. Gives its seconds and its peak megabytes. */
function job(request, workers = 1, plugins = []) {
  const args = [path.join(__dirname, "job.js"), JSON.stringify({ request, workers, plugins })];
  return JSON.parse(execFileSync(process.execPath, args, { encoding: "utf8" }));
}

module.exports = { config, job, rounds, simulate, timed };
