import { run } from "./contest.node";
import { corridor, PERFECT, scripted } from "../testing/arenas";
import { difference, estimate, games, sweep, tournament } from "./tournament.node";

test("its figures are those of its matches, each played alone", async () => {
  const request = { gladiators: ["smart", "random"], size: 3, seed: "alone" };
  const { ranking, headToHead, par } = await tournament({ ...request, matches: 10 });
  const matches = [];
  for (let match = 1; match <= 10; match++) matches.push(await run({ ...request, match }));
  const mean = (values: number[]) => values.reduce((a, b) => a + b) / values.length;
  const ratios = matches.map(({ par, gladiators }) => gladiators[0].turns / par);
  // Student's t for 9 degrees of freedom is 2.262.
  const half = 2.262 * Math.sqrt(mean(ratios.map((ratio) => (ratio - mean(ratios)) ** 2)) / 9);
  expect(par).toBeCloseTo(mean(matches.map((match) => match.par)), 10);
  expect(ranking[0].ratio).toBeCloseTo(mean(ratios), 10);
  expect(ranking[0].ratioHigh).toBeCloseTo(mean(ratios) + half, 3);
  const both = matches
    .map(({ gladiators }) => gladiators)
    .filter(([, random]) => random.status === "finished");
  expect(both.length).toBeLessThan(10);
  expect(ranking[1]).toMatchObject({
    finished: both.length,
    outOfMoves: 10 - both.length,
    finishRate: both.length / 10,
  });
  expect(headToHead[0].extraTurns).toBeCloseTo(
    mean(both.map(([smart, random]) => smart.turns - random.turns)),
    10,
  );
  expect(headToHead[0].wins).toBe(matches.filter(({ winners }) => winners.join() === "smart").length);
});

test("equals share a rank and their wins, and those that never finish are counted", async () => {
  const broken = {
    name: "broken",
    source: "export const act = ({ turn }) => (turn < 2 ? { wait: true } : null.x);",
  };
  const gladiators = [scripted("idle", []), broken, scripted("b", PERFECT), scripted("a", PERFECT)];
  const { ranking, headToHead, faults } = await tournament({ gladiators, arena: corridor(), matches: 4 });
  expect(ranking).toMatchObject([
    { rank: 1, gladiator: "a", ratio: 1, soleWins: 0, sharedWins: 4 },
    { rank: 1, gladiator: "b" },
    { rank: 3, gladiator: "broken", ratio: null, faults: 4, outOfMoves: 0, winRate: 0 },
    { rank: 3, gladiator: "idle", finishRate: 0, faults: 0, outOfMoves: 4 },
  ]);
  // Wilson's lower end for 4 of 4 is 4 ÷ (4 + 1.96²).
  expect(ranking[0].finishRateLow).toBeCloseTo(0.5101, 4);
  expect(headToHead[0]).toMatchObject({
    opponent: "b",
    wins: 0,
    ties: 4,
    losses: 0,
    ahead: null,
    extraTurns: 0,
  });
  expect(headToHead[1]).toMatchObject({ opponent: "broken", wins: 4, ahead: 1, extraTurns: null });
  expect(faults).toEqual([
    { gladiator: "broken", match: 1, turn: 2, reason: expect.stringMatching(/^line 1: TypeError/) },
  ]);
});

test("neither the order of gladiators nor a faulty one changes a figure", async () => {
  const play = (...gladiators: (string | { name: string; source: string })[]) =>
    tournament({ gladiators, size: 4, matches: 12, seed: "s" });
  const plain = await play("random", "smart");
  expect(await play("smart", "random")).toEqual(plain);
  expect((await play({ name: "broken", source: "?" }, "random", "smart")).ranking.slice(0, 2)).toEqual(
    plain.ranking,
  );
});

test("a sweep has its rows in grid order, and tricks are all that gullible loses by", async () => {
  const request = { gladiators: ["smart", "gullible"], matches: 10 };
  const { seed, ranking, headToHead } = await sweep(request, { tricks: [0, 0.5] });
  expect(ranking.map(({ tricks, matches }) => [tricks, matches])).toEqual([
    [0, 10],
    [0, 10],
    [0.5, 10],
    [0.5, 10],
  ]);
  expect(headToHead[0]).toMatchObject({ tricks: 0, ties: 10 });
  expect(ranking.slice(2)).toMatchObject((await tournament({ ...request, tricks: 0.5, seed })).ranking);
});

test("a bad request is refused before any match is played", async () => {
  const running = { onProgress: jest.fn() };
  const gladiators = ["smart"];
  await expect(tournament({ gladiators, matches: 1e6 + 1 }, running)).rejects.toThrow(
    /matches must be a whole number from 1 to 1,000,000/,
  );
  await expect(sweep({ gladiators }, { size: [3, 99] }, running)).rejects.toThrow(/from 1 to 50, not 99/);
  await expect(sweep({ gladiators }, { sise: [3] }, running)).rejects.toThrow(/Did you mean "size"/);
  expect(running.onProgress).not.toHaveBeenCalled();
});

describe("with several gladiators", () => {
  const measures = {
    rivalTurns: (run) => run.rivals[0].turns,
    steps: (run) => run.steps.length,
    // It must not reach the next match.
    rooms: (run) => run.arena.rooms.splice(0).length,
  };
  const request = {
    gladiators: [scripted("idle", []), scripted("a", PERFECT)],
    arena: corridor(),
    matches: 3,
    measures,
  };
  const [turns, rooms] = [PERFECT.length, corridor().rooms.length];

  test("there is a row for each gladiator in each match", async () => {
    expect((await games(request)).slice(4)).toMatchObject([
      {
        match: 3,
        gladiator: "idle",
        status: "out-of-moves",
        won: false,
        ratio: null,
        rivalTurns: turns,
        rooms,
      },
      { match: 3, gladiator: "a", finished: true, won: true, turns, ratio: 1, steps: turns, rooms },
    ]);
  });

  test("a measure is given for all of them together, and for each", async () => {
    const own = { "idle.steps": 4 * rooms, "a.steps": turns, "idle.finishRate": 0, "a.finishRate": 1 };
    expect(await estimate(request)).toMatchObject({
      finishRate: 0.5,
      turns,
      steps: (4 * rooms + turns) / 2,
      ...own,
    });
    expect((await tournament(request)).ranking).toMatchObject([
      { gladiator: "a", steps: turns, rivalTurns: 4 * rooms },
      { gladiator: "idle", steps: 4 * rooms, rivalTurns: turns },
    ]);
  });

  test("the match is the unit, so a second copy of a gladiator narrows no interval", async () => {
    const tricksCost = async (...gladiators: string[]) =>
      difference({ gladiators, size: 4, matches: 10, seed: "u" }, { tricks: 0.8 });
    const [[, alone], twins] = [await tricksCost("gullible"), await tricksCost("gullible", "gullible")];
    expect(alone.changeHigh).toBeGreaterThan(alone.change!);
    expect(twins[1]).toMatchObject({
      pairs: 2 * alone.pairs,
      changeHigh: expect.closeTo(alone.changeHigh!, 9),
    });
    expect(twins[9]).toEqual({ ...alone, measure: "gullible-2.ratio" });
  });
});
