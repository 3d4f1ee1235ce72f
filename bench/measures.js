// What a user's own question costs.
const { frame, ladders } = require("../dist");
const { decimal } = require("../dist/core/format");
const { config, job, rounds, simulate, timed } = require("./rounds");

const PLUGIN = require.resolve("./leader");
const { earlyLeaderWins } = require(PLUGIN).measures;

async function historyIntoFrame() {
  const moves = frame(
    await ladders.history({ config, players: 3, games: 2_000, seed: "bench" }, { workers: 1 }),
  );
  return moves.sortValues("to").groupby(["event"]).col(["turn"]).mean();
}

async function measures() {
  const request = { config, games: 100_000 };
  const of = await rounds(5, async () => ({
    history: (await timed(historyIntoFrame)).seconds,
    none: (await timed(() => simulate(request))).seconds,
    result: (await timed(() => simulate({ ...request, measures: { isLong: (game) => game.turns > 100 } })))
      .seconds,
    leader: (await timed(() => simulate({ ...request, measures: { earlyLeaderWins } }))).seconds,
    moves:
      10 *
      (
        await timed(() =>
          simulate({ config, games: 10_000, measures: { count: (game) => game.moves.length } }),
        )
      ).seconds,
  }));
  const megabytes = (games) =>
    decimal(job({ config, games, measures: ["earlyLeaderWins"] }, 1, [PLUGIN]).megabytes);
  return [
    ["The course's config, one thread", ""],
    ["Games a second with a measure of turns ÷ with none", of(({ none, result }) => none / result, 2)],
    ["The same, reading leaderAfter(20)", of(({ none, leader }) => none / leader, 2)],
    ["The same, reading moves", of(({ none, moves }) => none / moves, 2)],
    ["Seconds for a history of 2,000 games, sorted and grouped", of(({ history }) => history, 1)],
    ["Peak MB with leaderAfter: 10,000 games", megabytes(10_000)],
    ["100,000 games", megabytes(100_000)],
    ["1,000,000 games", megabytes(1_000_000)],
  ];
}

module.exports = { measures };
