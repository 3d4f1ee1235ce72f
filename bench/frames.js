// Frames at the size of a long history, beside the same work in plain array code.
// Run `npm run build`, then `node bench/frames.js`.
const { frame } = require("../dist");
const { Chance } = require("../dist/core/chance");
const { decimal } = require("../dist/core/format");
const { textTable } = require("../dist/core/table");

const ROWS = 330_000;

/** Thirteen columns, with text and missing values, as a history has. */
function madeUpMoves() {
  const chance = new Chance("bench", "frames");
  const kind = () => chance.pick(["Hold", "HoldQ", "Snake", null, null]);
  return Array.from({ length: ROWS }, (_, at) => ({
    game: Math.floor(at / 165),
    turn: Math.floor((at % 165) / 3),
    player: at % 3,
    roll: chance.below(7) || null,
    from: chance.below(100),
    landed: chance.below(100) || null,
    to: chance.below(100),
    held: chance.below(9) === 0,
    treasure: chance.uniform(),
    fromKind: kind(),
    toKind: kind(),
    gained: chance.below(3),
    event: chance.pick(["moved", "waited", "jumped"]),
  }));
}

/** The median of three runs, in seconds of processor time. */
function seconds(work) {
  const runs = [0, 1, 2].map(() => {
    const before = process.cpuUsage();
    work();
    const { user, system } = process.cpuUsage(before);
    return (user + system) / 1e6;
  });
  return runs.sort((a, b) => a - b)[1];
}

function meansByEvent(rows) {
  const sums = new Map();
  for (const { event, turn } of rows) {
    const [total, count] = sums.get(event) ?? [0, 0];
    sums.set(event, [total + turn, count + 1]);
  }
  return [...sums].map(([event, [total, count]]) => ({ event, mean: total / count }));
}

function frames() {
  const rows = madeUpMoves();
  const moves = frame(rows);
  const sorted = (list) => list.toSorted((a, b) => a.treasure - b.treasure);
  const cases = [
    ["Sort", () => moves.sortValues("treasure"), () => sorted(rows)],
    [
      "Make, sort and group",
      () => frame(rows).sortValues("treasure").groupby("event").col("turn").mean(),
      () => meansByEvent(sorted(rows.map((row) => ({ ...row })))),
    ],
  ];
  const line = ([name, inFrame, inArrays]) => {
    const [own, plain] = [inFrame, inArrays].map(seconds);
    return [name, decimal(own, 2), decimal(own / plain, 1)];
  };
  return [
    [`A frame of ${decimal(ROWS)} rows`, "Processor seconds", "Times plain arrays"],
    ...cases.map(line),
  ];
}

module.exports = { frames };
if (require.main === module) console.log(textTable(frames()));
