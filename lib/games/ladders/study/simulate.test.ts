import { games } from "../../../study/games";
import { planSweep } from "../../../study/vary";
import { Match } from "../match";
import { BENCH_BOARD, caseText, COURSE } from "../testing/cases";
import { planOf, type SimulateRequest } from "./plan";
import { plannerFor } from "./planner";
import { simulate } from "./simulate";
import { studyPlanOf, subjectWith } from "./subject";
import { sweep } from "./sweep";

const run = (request: SimulateRequest) => simulate(planOf({ seed: "test", ...request }));

/** `slack` is the rounding of the expected figure. */
function expectWithin(ci95: [number, number] | null, expected: number, slack = 0) {
  expect(ci95?.[0]).toBeLessThanOrEqual(expected + slack);
  expect(ci95?.[1]).toBeGreaterThanOrEqual(expected - slack);
}

test.each([
  [3, 54.75, 0.527],
  [2, 63.21, 0.678],
])("the benchmark board with %d players", async (players, mean, sole) => {
  const summary = await run({ board: BENCH_BOARD, players, games: 500_000 });
  expectWithin(summary.turns.ci95, mean, 0.005);
  expectWithin(summary.winnerRichest.sole.ci95, sole, 0.0005);
});

test("the course's config on random boards", async () => {
  const summary = await run({ config: COURSE, size: 10, players: 3, games: 20_000 });
  expectWithin(summary.turns.ci95, 55.8, 0.05);
  expectWithin(summary.inBand.ci95, 0.524, 0.0005);
  expectWithin(summary.winnerRichest.sole.ci95, 0.424, 0.0005);
  expectWithin(summary.winnerRichest.tied.ci95, 0.028, 0.0005);
  expect(Math.abs((summary.turns.sd ?? 0) - 21.7)).toBeLessThan(1);
  expect(summary.unfinished).toBeLessThan(10);
});

test("replicates differ: on 2 × 2 with two faces the mean is 7/3, and P1 wins 2/3", async () => {
  const summary = await run({ config: "", size: 2, die: 2, players: 2, games: 500_000 });
  expectWithin(summary.turns.ci95, 7 / 3);
  expectWithin(summary.winsBySeatCi95[0], 2 / 3);
  expect(summary.winnerRichest).toMatchObject({
    sole: { share: 0 },
    tied: { share: 1 },
    split: { share: 0.5 },
  });
});

test("an overshoot does not win, and wasted rolls count: one token on 2 × 2 takes 6 turns", async () => {
  expectWithin((await run({ config: "", size: 2, die: 6, players: 1, games: 50_000 })).turns.ci95, 6);
});

test("a slow board's games are shown as unfinished, and their figures as null", async () => {
  const summary = await run({ board: caseText("slow-board.txt"), players: 1, games: 20 });
  expect(summary).toMatchObject({
    unfinished: 20,
    blocked: 0,
    inBand: { share: 0 },
    turns: { mean: null, max: null },
    winsBySeat: [null],
  });
  expect(summary.inBand.ci95[1]).toBeGreaterThan(0.1);
});

test("a die of two faces blocks about two thirds of the course's boards, whatever the limit on turns", async () => {
  const request = { config: COURSE, size: 10, die: 2, games: 600 };
  const { blocked } = await run(request);
  expect(Math.abs(blocked / 600 - 2 / 3)).toBeLessThan(0.07);
  expect((await run({ ...request, maxTurns: 5 })).blocked).toBe(blocked);
});

test("to the letter, about 14% of two-player games never end", async () => {
  const { unfinished } = await run({ config: COURSE, size: 10, literal: true, games: 3_000 });
  expect(Math.abs(unfinished / 3_000 - 0.14)).toBeLessThan(0.025);
});

test("intervals over a few boards cover the mean of all boards about 95 times in 100", async () => {
  let covered = 0;
  for (let seed = 0; seed < 200; seed++) {
    const { ci95 } = (await run({ config: COURSE, players: 3, games: 600, boards: 20, seed })).turns;
    if (ci95 && ci95[0] <= 55.8 && ci95[1] >= 55.8) covered++;
  }
  expect(covered).toBeGreaterThanOrEqual(180);
  expect(covered).toBeLessThan(200);
});

test.each([1, 7, 300])(
  "on %d boards, each game's row is that game played alone, and the rows add up to the summary",
  async (boards) => {
    const plan = planOf({
      config: COURSE,
      size: 6,
      players: 3,
      games: 300,
      boards,
      seed: "each",
      turns: [10, 20],
    });
    const rows = (await games(subjectWith(), studyPlanOf(plan))).map(Object.values);
    const turns = rows.map((row, game) => {
      const match = new Match(plan.setup, { game, boards });
      Array.from(match.playOut());
      const { turn, moves, winner, tokens } = match.game;
      expect([...row.slice(0, 6), ...row.slice(7)]).toEqual([
        game,
        game % boards,
        "finished",
        turn,
        moves,
        winner + 1,
        ...tokens.map((token) => token.treasure),
      ]);
      return turn;
    });
    const summary = await simulate(plan);
    expect(summary.turns.mean).toBe(turns.reduce((sum, turn) => sum + turn) / 300);
    expect(summary.inBand.share).toBe(turns.filter((turn) => turn >= 10 && turn <= 20).length / 300);
    expect(summary.winnerRichest.sole.share).toBe(rows.filter((row) => row[6] === "sole").length / 300);
  },
);

describe("a sweep", () => {
  const request = { config: "Hold 10 -3 -1\nHold 5 1 2\ntreasurePotB 10 60", games: 3, seed: "test" };

  test("has a row for each combination, which is that simulation", async () => {
    const rows = await sweep(planSweep({ size: "5..6", "Hold#2.frequency": [0, 20] }, plannerFor(request)));
    expect(rows.map((row) => [row.size, row["Hold#2.frequency"], row.games])).toEqual([
      [5, 0, 3],
      [5, 20, 3],
      [6, 0, 3],
      [6, 20, 3],
    ]);
    const alone = await run({ ...request, size: 6, config: request.config.replace("Hold 5", "Hold 20") });
    expect(rows[3].turns).toBe(alone.turns.mean);
  });

  test.each([
    [{ "Hold.min": [1] }, "Say which: Hold#1 or Hold#2"],
    [{ "treasurePotB.totl": [1] }, 'Did you mean "total"?'],
    [{ "HoldQ.min": [1] }, 'no line "HoldQ"'],
    [{ sise: [5] }, 'Did you mean "size"?'],
    [{ size: [5], m: [6] }, "varied twice"],
    [{ size: [5, 1] }, "With size=1: The board size"],
    [{ "Hold#1.frequency": [90] }, "brings the percentages to 105"],
  ])("refuses %j before it runs", (axes, message) => {
    expect(() => planSweep(axes, plannerFor(request))).toThrow(message);
  });
});
