// How often the intervals of the mean and the median cover the truth, and how often the long-tail warning is on.
// A million games of the course's config stand for the truth, and each study is drawn from them at random.
// Run `npm run build`, then `node bench/long-tail.js [PLAYERS]`. It is seeded, so any machine gives the same figures.
const { ladders } = require("../dist");
const { Chance } = require("../dist/core/chance");
const { packagePath } = require("../dist/core/package.node");
const { decimal, percent } = require("../dist/core/format");
const { textTable } = require("../dist/core/table");
const { hasLongTail } = require("../dist/games/ladders/study/long-tail");
const { Counter } = require("../dist/stats/counter");
const { histogramMoments } = require("../dist/stats/histogram");
const { medianInterval } = require("../dist/stats/median");
const { meanOf } = require("../dist/stats/moments");

const POOL = 1_000_000;
const STUDIES = 1_000;

/** Each game's length, or 0 if it is unfinished. */
function lengthsIn({ games, histogram }) {
  const lengths = new Int32Array(games);
  let at = 0;
  for (const [turns, count] of histogram) lengths.fill(turns, at, (at += count));
  return lengths;
}

/** Whether the mean's interval covers, whether the median's does, and whether the warning is on. */
function study(lengths, truth, games, chance) {
  const counter = new Counter();
  for (let game = 0; game < games; game++) counter.add(lengths[chance.below(lengths.length)]);
  const histogram = counter.takeHistogram().filter(([turns]) => turns > 0);
  const { count, ci95 } = meanOf(histogramMoments(histogram));
  const covers = ([low, high], value) => low <= value && value <= high;
  return [
    covers(ci95, truth.mean),
    covers(medianInterval(histogram, [], { count, size: count, sizeSquares: count }), truth.median),
    hasLongTail(histogram, games, games - count),
  ];
}

async function longTail(players = 3) {
  const config = ladders.readConfig(packagePath("data", "ladders", "course.txt"));
  const lines = [["Faces", "Games", "Mean covered", "Median covered", "Warned"]];
  for (const die of [4, 5, 6]) {
    const pool = await ladders.simulate({ config, size: 10, die, players, games: POOL, seed: "bench" });
    const lengths = lengthsIn(pool);
    for (const games of [2_000, 10_000, 100_000]) {
      const chance = new Chance("bench", `long tail ${die} ${games}`);
      const studies = Array.from({ length: STUDIES }, () => study(lengths, pool.turns, games, chance));
      const shares = [0, 1, 2].map((at) => studies.filter((found) => found[at]).length / STUDIES);
      lines.push([String(die), decimal(games), ...shares.map((share) => percent(share))]);
    }
  }
  return lines;
}

module.exports = { longTail };
if (require.main === module)
  longTail(Number(process.argv[2] ?? 3)).then((lines) => console.log(textTable(lines, "r")));
