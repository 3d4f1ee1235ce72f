// The board game's speed, against plain C.
const { readText } = require("../dist/core/files.node");
const { packagePath } = require("../dist/core/package.node");
const { decimal } = require("../dist/core/format");
const { config, job, rounds, simulate, timed } = require("./rounds");
const { BOARD, fixedYardstick, randomYardstick } = require("./yardstick");

const board = readText(BOARD);
const yardstick = fixedYardstick();

/** It does nothing, so the game is the same, but the readable rules must play it. */
const bench = { name: "Bench", fields: [], movement: "alone", land: () => {} };

function checkSameGame(summary, c, tolerance) {
  if (c && Math.abs(c.turns - summary.turns.mean) > tolerance)
    throw new Error("The two are not playing the same game.");
}

async function movesPerSecond(request) {
  const { result, seconds } = await timed(() => simulate(request));
  return result.moves / seconds;
}

async function moves() {
  const games = 1_000_000;
  const of = await rounds(7, async () => {
    const { result, seconds } = await timed(() => simulate({ board, games }));
    const c = await yardstick?.(games);
    checkSameGame(result, c, 0.15);
    const readable = await movesPerSecond({ board: `${board}\nBench 1`, kinds: [bench], games: games / 10 });
    return { ours: result.moves / seconds, readable, c: c?.perSecond };
  });
  const line = (name, key) => [
    name,
    of((round) => round[key] / 1e6, 0),
    of((round) => round[key] / round.c, 2),
  ];
  return [
    ["Benchmark board, one thread", "Million moves a second", "÷ C"],
    line("C yardstick", "c"),
    line("simulate", "ours"),
    line("With a user's square", "readable"),
  ];
}

async function boards() {
  const games = 400_000;
  const inC = randomYardstick();
  const of = await rounds(7, async () => {
    const { result, seconds } = await timed(() => simulate({ config, games }));
    const c = await inC?.(games);
    checkSameGame(result, c, 0.5);
    const own = await timed(() =>
      simulate({ config: `${config}\nBench 5`, kinds: [bench], games: games / 10 }),
    );
    return { ours: games / seconds, readable: games / 10 / own.seconds, c: c?.perSecond };
  });
  const line = (name, key) => [
    name,
    of((round) => round[key] / 1e3, 0),
    of((round) => round[key] / round.c, 2),
  ];
  return [
    ["A new board for each game, one thread", "Thousand games a second", "÷ C"],
    line("C yardstick", "c"),
    line("simulate", "ours"),
    line("With a user's square", "readable"),
  ];
}

/** Each house rule, beside the default rules on the same board or config. */
async function rules() {
  const classic = { board: readText(packagePath("data", "ladders", "classic.txt")), games: 200_000 };
  const course = { config, games: 40_000 };
  const changes = {
    "--die 2d6 --overshoot win": { die: "2d6", overshoot: "win" },
    "--die weights:3,3,2,2,1,1": { die: "weights:3,3,2,2,1,1" },
    "--again 6 --third home": { again: 6, third: "home" },
    "--enter 6": { enter: 6 },
    "--bump": { bump: true },
    "--from 0,10,20": { from: [0, 10, 20] },
  };
  const cases = [
    ...Object.entries(changes).map(([name, change]) => [name, change, change]),
    [
      "Skip squares",
      { board: `${classic.board}\nSkip 19 1\nSkip 55 2` },
      { config: `${config}\nSkip 5 1 2` },
    ],
    ["Jumps in a config", undefined, { config: `${config}\nLadder 5 5 30\nSnake 5 5 30` }],
  ];
  const ratio = async (usual, change) => {
    if (!change) return "";
    const of = await rounds(
      5,
      async () => (await movesPerSecond({ ...usual, ...change })) / (await movesPerSecond(usual)),
    );
    return of((each) => each, 2);
  };
  const lines = [["Moves a second ÷ the default rules'", "Classic board", "Course's config"]];
  for (const [name, onBoard, inConfig] of cases)
    lines.push([name, await ratio(classic, onBoard), await ratio(course, inConfig)]);
  return lines;
}

async function threads() {
  const games = 1e6 * Math.ceil(30 / job({ board, games: 3e6 }).seconds);
  const of = await rounds(5, async () => {
    const [one, two] = [1, 2].map((workers) => job({ board, games }, workers).seconds);
    const alone = await timed(() => yardstick?.(games));
    const pair = await timed(() => Promise.all([yardstick?.(games / 2), yardstick?.(games / 2)]));
    return { one, ours: one / two, c: yardstick ? alone.seconds / pair.seconds : NaN };
  });
  return [
    [`${decimal(games)} games on the benchmark board`, ""],
    ["Seconds on one thread", of(({ one }) => one, 1)],
    ["Gain of two workers", of(({ ours }) => ours, 2)],
    ["Gain of two yardstick processes", of(({ c }) => c, 2)],
    ["Ratio of the gains", of(({ ours, c }) => ours / c, 2)],
  ];
}

function scale() {
  const cases = [
    ["10,000 games, 10 × 10, 3 players", {}],
    ["10 × the games", { games: 100_000 }],
    ["100 × the games", { games: 1_000_000 }],
    ["10 × the squares (32 × 32)", { size: 32 }],
    ["10 × the players", { players: 30 }],
  ];
  const line = ([name, change]) => {
    const { seconds, megabytes } = job({ config, ...change });
    return [name, decimal(seconds, 2), decimal(megabytes)];
  };
  return [["The course's config, one thread", "Seconds", "Peak MB"], ...cases.map(line)];
}

module.exports = { boards, moves, rules, scale, threads };
