// What every game promises, tried through the real program.
import * as fs from "node:fs";
import { queues } from "./cli/testing/queue";
import { scratch, turnlab } from "./cli/testing/turnlab";
import { COURSE } from "./games/ladders/testing/cases";
import { arena, InputError, ladders, pandemic, readGame } from "./index";

const { describe: withRedis, redis, worker } = queues();

/** `games`, `estimate`, `sweep` and `difference`, as a cell calls them. */
interface Questions {
  /** Has those four. */
  calls;
  /** The study whose games they play. */
  simulate(request, options): Promise<{ measures? }>;
  /** Small, but more than one chunk. Its seed is "same". */
  request: object;
  /** How many rows `games` gives for it. */
  rows: number;
  /** A request for more rows than a call may return. */
  tooMany: object;
  /** A number in each row of `games`, whose mean over the games that have one is in `estimate`. */
  column: string;
  /** The same number, as a user's measure. Its text is copied into a plug-in. */
  measure(game): number | null;
  /** The same number for one game, played alone from what its row says. */
  replay(row, request): number | null | Promise<number | null>;
  /** Something to vary: its value in the request, one that changes `column`, and one that is refused. */
  axis: { name: string; same: number; other: number; bad: number };
  /** The flat rows of a sweep, if it gives something else. */
  sweepRows?(result): object[];
  /** The `difference` command for the request, with no `--change`. */
  command: string;
  /** The built-in measures that `simulate` lists beside the user's. */
  listed?: string[];
}

interface Conforming {
  name: string;
  /** A study of `count` games, which is more than one chunk. */
  study: string;
  count: number;
  /** One game, with every step shown. */
  play: string;
  keys?: string;
  /** How many of the study's games are accounted for by one ending or another. */
  ended(result: Record<string, never>): number;
  /** What a worker needs to be told, to have the game. */
  workerFlags?: string[];
  questions: Questions;
}

const GOOSE = "data/games/goose.ts";
const goose = readGame(GOOSE);

const GAMES: Conforming[] = [
  {
    name: "the board game",
    study: "ladders simulate 10 6 3 data/ladders/course.txt --games 20000",
    count: 20_000,
    play: "10 6 3 data/ladders/course.txt",
    keys: "i\n",
    ended: ({ finished, unfinished }) => finished + unfinished,
    questions: {
      calls: ladders,
      simulate: ladders.simulate,
      request: { config: COURSE, size: 10, players: 3, games: 9_000, seed: "same" },
      rows: 9_000,
      tooMany: { games: 1_000_001 },
      column: "turns",
      measure: (game) => game.turns,
      replay: ({ game }, { config, size, players, seed }) =>
        ladders.moves({ config, size, players, seed, game }).at(-1).turn,
      axis: { name: "size", same: 10, other: 8, bad: 1 },
      command: "ladders difference 10 6 3 data/ladders/course.txt --games 9000",
    },
  },
  {
    name: "the pandemic game",
    study: "pandemic simulate --policy random --games 150",
    count: 150,
    play: "pandemic play --save SAVE",
    keys: `1\n${"p\n\n".repeat(80)}`,
    ended: ({ won, lost, timedOut }) => won + lost + timedOut,
    questions: {
      calls: pandemic,
      simulate: pandemic.simulate,
      request: { policy: "idle", games: 30, seed: "same" },
      rows: 30,
      tooMany: { games: 1_000_001 },
      column: "finalPi",
      measure: (game) => game.finalPi,
      replay: ({ policy, seed }) => pandemic.diary({ policy, seed }).at(-1).pi,
      axis: { name: "loseBelow", same: 30, other: 40, bad: 90 },
      command: "pandemic difference --policy idle --games 30",
    },
  },
  {
    name: "the arena",
    study: "arena tournament random smart --size 4 --matches 30",
    count: 30,
    play: "arena run random smart --size 4 --watch",
    ended: ({ ranking }) => {
      const { finished, outOfMoves, faults } = ranking[1];
      return finished + outOfMoves + faults;
    },
    questions: {
      calls: arena,
      simulate: arena.tournament,
      request: { gladiators: ["random"], size: 3, matches: 12, seed: "same" },
      rows: 12,
      tooMany: { gladiators: ["random", "smart"], matches: 500_001 },
      column: "ratio",
      measure: (run) => (run.finished ? run.turns / run.par : null),
      async replay({ match, seed }, { gladiators, size }) {
        const { par, gladiators: runs } = await arena.run({ gladiators, size, seed, match });
        return runs[0].status === "finished" ? runs[0].turns / par : null;
      },
      axis: { name: "size", same: 3, other: 2, bad: 99 },
      sweepRows: ({ ranking }) => ranking,
      command: "arena difference random --size 3 --matches 12",
    },
  },
  {
    name: "a game of your own",
    study: "game simulate data/games/pig.ts --seats best,random --set goal=20 --games 2500",
    count: 2_500,
    play: "game play data/games/pig.ts",
    keys: "i\n",
    ended: ({ finished, unfinished }) => finished + unfinished,
    workerFlags: ["--plugin", "data/games/pig.ts", "--plugin", GOOSE],
    questions: {
      calls: goose,
      simulate: goose.simulate,
      request: { games: 1_100, seed: "same" },
      rows: 1_100,
      tooMany: { games: 1_000_001 },
      column: "steps",
      measure: (game) => game.steps,
      replay: async ({ game }, { seed }) =>
        Number(/after (\d+) steps/.exec(await goose.play({ seed, game }))[1]),
      axis: { name: "players", same: 2, other: 3, bad: 0 },
      command: `game difference ${GOOSE} --games 1100`,
      listed: ["steps", "seat1Wins", "seat2Wins"],
    },
  },
];

const { at } = scratch();
const save = at("game.save");

function output(command: string, more: string[], input?: string) {
  const words = command.split(" ").map((word) => (word === "SAVE" ? save : word));
  const { status, stdout, stderr } = turnlab([...words, ...more], { input });
  expect([status, status === 0 ? "" : stderr]).toEqual([0, ""]);
  return stdout;
}

describe.each(GAMES)("$name", ({ study, count, play, keys, ended, workerFlags }) => {
  const studied = (...more: string[]) => output(study, ["--json", ...more]);
  let inline: string;
  beforeAll(() => void (inline = studied("--seed", "same", "--workers", "1")));

  test("the same seed gives the same game, and another seed another", () => {
    const [first, again, other] = ["seed-1", "seed-1", "seed-11"].map((seed) =>
      output(play, ["--seed", seed], keys).replaceAll(seed, ""),
    );
    expect(again).toBe(first);
    expect(other).not.toBe(first);
  });

  test("a seed that was chosen is told, and gives the result again", () => {
    const chosen = studied();
    expect(studied("--seed", JSON.parse(chosen).seed)).toBe(chosen);
  });

  test("every game ends, and is counted once", () => {
    expect(ended(JSON.parse(inline))).toBe(count);
  });

  test("threads give the same bytes", () => {
    expect(studied("--seed", "same", "--workers", "3")).toBe(inline);
  });

  withRedis("on the queue", () => {
    test("a worker gives the same bytes", async () => {
      const { url } = await redis();
      await worker(url, workerFlags);
      expect(studied("--seed", "same", "--queue", url)).toBe(inline);
    });
  });
});

const mean = (values: number[]) => values.reduce((sum, value) => sum + value) / values.length;
const near = (value: number) => expect.closeTo(value, 8);

describe.each(GAMES)("questions of $name", ({ name, questions, workerFlags = [] }) => {
  const { calls, simulate, column, measure, axis, sweepRows = (rows) => rows } = questions;
  const request = { ...questions.request, measures: { mine: measure } };
  const [axes, changes] = [{ [axis.name]: [axis.same, axis.other] }, { [axis.name]: axis.other }];
  const plugin = at(`${name}.js`);
  const everyCall = (asked: object, options = {}) => ({
    simulate: () => simulate(asked, options),
    games: () => calls.games(asked, options),
    estimate: () => calls.estimate(asked, options),
    sweep: () => calls.sweep(asked, axes, options),
    difference: () => calls.difference(asked, changes, options),
  });
  async function answers(asked: object, options?: object) {
    const found = {};
    for (const [call, ask] of Object.entries(everyCall(asked, options))) found[call] = await ask();
    return found;
  }
  const fromPlugin = async (options: object) =>
    JSON.stringify(await answers({ ...request, measures: ["mine"] }, { plugins: [plugin], ...options }));
  let inline;
  beforeAll(async () => {
    fs.writeFileSync(plugin, `exports.measures = { mine: ${measure} };`);
    inline = await answers(request);
  });

  test("each row replays its game, and has its measure", async () => {
    expect(inline.games).toHaveLength(questions.rows);
    for (const row of [...inline.games.slice(0, 3), inline.games.at(-1)]) {
      expect(await questions.replay(row, request)).toBe(row[column]);
    }
    expect(inline.games.map((row) => row.mine)).toEqual(inline.games.map((row) => row[column]));
  });

  test("the estimate and the simulation are of those games", () => {
    const values = inline.games.map((row) => row[column]).filter((value) => value !== null);
    const { [column]: value, [`${column}Low`]: low, [`${column}High`]: high } = inline.estimate;
    expect([low < value, value, value < high]).toEqual([true, near(mean(values)), true]);
    expect(inline.estimate).toMatchObject({ mine: near(value), mineLow: near(low), mineHigh: near(high) });
    expect(inline.simulate.measures).toEqual({
      ...Object.fromEntries((questions.listed ?? []).map((each) => [each, expect.anything()])),
      mine: { mean: near(value), ci95: [near(low), near(high)], count: values.length },
    });
  });

  test("a sweep has the estimate of each combination", () => {
    const [same, other] = sweepRows(inline.sweep);
    const { [column]: value, mine, mineLow, mineHigh } = inline.estimate;
    expect(same).toMatchObject({ [axis.name]: axis.same, [column]: value, mine, mineLow, mineHigh });
    expect(other[axis.name]).toBe(axis.other);
    expect(other[column]).not.toBe(value);
  });

  test("a difference of nothing is 0, game by game", async () => {
    const rows = await calls.difference(request, { [axis.name]: axis.same });
    const { mean: before, count: pairs } = inline.simulate.measures.mine;
    const none = { change: 0, changeLow: 0, changeHigh: 0, unpaired: 0, seed: "same" };
    expect(rows.at(-1)).toEqual({
      measure: "mine",
      before: near(before),
      after: near(before),
      pairs,
      ...none,
    });
  });

  test("a difference is after less before, and agrees with the sweep", () => {
    const [builtIn, mine] = [column, "mine"].map((each) =>
      inline.difference.find((row) => row.measure === each),
    );
    expect(builtIn).toEqual({ ...mine, measure: column });
    expect(mine.change).toEqual(near(mine.after - mine.before));
    expect(mine.changeLow).toBeLessThan(mine.change);
    expect(mine.changeHigh).toBeGreaterThan(mine.change);
    const [same, other] = sweepRows(inline.sweep).map((row) => row[column]);
    // Games that count on one side only are in the sweep, and not in the difference.
    if (mine.unpaired === 0) expect([mine.before, mine.after]).toEqual([near(same), near(other)]);
  });

  test("the command prints that difference", () => {
    const flags = ["--change", `${axis.name}=${axis.other}`, "--plugin", plugin, "--measure", "mine"];
    const printed = output(questions.command, [...flags, "--seed", "same", "--json"]);
    expect(printed).toBe(`${JSON.stringify({ seed: "same", rows: inline.difference })}\n`);
  });

  test("a plug-in's measure gives the same bytes on threads", async () => {
    expect(await fromPlugin({ workers: 2 })).toBe(JSON.stringify(inline));
  });

  withRedis("on the queue", () => {
    test("a plug-in's measure gives the same bytes", async () => {
      const { url } = await redis();
      await worker(url, ["--plugin", plugin, ...workerFlags]);
      expect(await fromPlugin({ queue: url })).toBe(JSON.stringify(inline));
    });
  });

  test.each([
    ["gives NaN", { odd: () => NaN }, {}, /^The measure "odd" failed on \w+ \d.*: It gave NaN\./],
    ["has a column's name", { [column]: () => 1 }, {}, `needs the column "${column}"`],
    ["is a cell's, on threads", { odd: () => 1 }, { workers: 2 }, 'Only this thread has the measure "odd"'],
  ])("every call refuses a measure that %s", async (_, measures, options, message) => {
    for (const ask of Object.values(everyCall({ ...request, measures }, options))) {
      const error = await ask().catch((thrown) => thrown);
      expect(error).toBeInstanceOf(InputError);
      expect(error.message).toMatch(message);
    }
  });

  test("what cannot be played is refused before any game", async () => {
    const options = { onProgress: jest.fn() };
    const where = `With ${axis.name}=${axis.bad}: `;
    await expect(calls.sweep(request, { [axis.name]: [axis.same, axis.bad] }, options)).rejects.toThrow(
      where,
    );
    await expect(calls.difference(request, { [axis.name]: axis.bad }, options)).rejects.toThrow(where);
    await expect(calls.difference(request, { nonsense: 1 }, options)).rejects.toThrow('"nonsense"');
    await expect(calls.games({ ...request, ...questions.tooMany }, options)).rejects.toThrow(
      "1,000,000 rows",
    );
    expect(options.onProgress).not.toHaveBeenCalled();
  });
});
