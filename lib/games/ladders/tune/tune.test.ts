import { readText } from "../../../core/files.node";
import { packagePath } from "../../../core/package.node";
import { screenOf } from "../../../core/screen";
import { inline } from "../../../experiments/inline";
import type { Executor, Running } from "../../../experiments/model";
import { parseBoard } from "../files/board-file";
import type { Kind } from "../squares/kind";
import { planOf } from "../study/plan";
import { simulate } from "../study/simulate";
import { planTuning, type TuneRequest } from "./plan";
import { tuningText } from "../view/tuning-text";
import { tune } from "./tune";

const COURSE = { config: readText(packagePath("data", "ladders", "course.txt")), players: 3, seed: "test" };
const QUICK = { ...COURSE, budget: 15_000, games: 500 };
const tuned = (request: TuneRequest, running?: Running) => tune(planTuning(request), running);
const textOf = async (request: TuneRequest) => tuningText(await tuned(request), screenOf(1_000));

test("a freed die finds the known best: three steps are made in one roll 1 time in n, if n is at least 3", async () => {
  const request = { config: "", size: 2, players: 1, turns: [1, 1], bound: { die: [2, 12] }, seed: "test" };
  const { finalists, original } = await tuned({ ...request, budget: 60_000 });
  expect(finalists.map(({ die }) => die)).toEqual([3, 4, 5]);
  for (const { die, inBand } of [original, ...finalists])
    expect(Math.abs(inBand.share - 1 / die)).toBeLessThan(0.015);
});

test("finds a band that no game of the config as given comes near", async () => {
  const { original, inBand } = await tuned({
    ...QUICK,
    size: 30,
    turns: "100..170",
    budget: 40_000,
    bestBoard: false,
  });
  expect(original.inBand.share).toBe(0);
  expect(inBand.share).toBeGreaterThan(0.5);
});

test("each figure is simulate's, with the real limit on turns, on a seed that no choice was made on", async () => {
  const seeds = { "ladders.trial": new Set<string>(), "ladders.simulate": new Set<string>() };
  const executor: Executor = {
    ...inline(),
    run(model, chunk, signal) {
      seeds[model.name as keyof typeof seeds].add(chunk.seed);
      return inline().run(model, chunk, signal);
    },
  };
  const rules = { players: 3, overshoot: "bounce", turns: "30..50" } as const;
  const tuning = await tuned({ ...QUICK, ...rules, size: 9, bound: { die: "4..8" } }, { executor });
  expect([...seeds["ladders.simulate"]]).toEqual([tuning.confirmSeed]);
  expect(seeds["ladders.trial"].size).toBeGreaterThan(4);
  expect(seeds["ladders.trial"]).not.toContain(tuning.confirmSeed);
  expect(tuning.turns.max).toBeGreaterThan(50);
  expect(tuning.finalists).toHaveLength(3);
  expect(tuning).toMatchObject(tuning.finalists[0]);
  for (const found of [tuning.original, ...tuning.finalists, tuning.bestBoard!]) {
    const source = "board" in found ? { board: found.board } : { config: found.config, size: 9 };
    const { die, games, inBand, noChange, turns } = found;
    const again = await simulate(planOf({ ...rules, ...source, die, games, seed: tuning.confirmSeed }));
    expect(again).toMatchObject({ inBand, noChange, turns });
  }
});

test("pins and bounds hold in what is written", async () => {
  const limits = {
    pin: { "Hold.frequency": 12.5, "PriorityHold.min": -4 },
    bound: { "HoldQ.factor": "3..4" },
  };
  for (const { config } of (await tuned({ ...QUICK, ...limits })).finalists) {
    expect(config).toMatch(
      /^HoldQ \d+ [34] [34]\nHold 12\.5 -\d+ -\d+\ntreasurePotA 10 5 50\nPriorityHold \d+ -4 \d+$/m,
    );
  }
});

test("tunes a hold of the user's own, within that kind's limits", async () => {
  const spring: Kind = {
    name: "Spring",
    fields: [{ name: "factor", least: 0, most: 4 }],
    hold: { container: "list", steps: (visit) => visit.value * visit.number(0) },
  };
  const tuning = await tuned({ ...QUICK, config: "Spring 5 1", kinds: [spring], size: 15, turns: "1..30" });
  expect(tuning.bounds).toEqual({ "Spring.frequency": [2, 25], "Spring.factor": [1, 4] });
  expect(tuning.values["Spring.factor"]).toBe(4);
});

test.each<[Partial<TuneRequest>, RegExp]>([
  [{ size: 3, turns: "500..600" }, /The band is out of reach: .* too short\. Try a larger board/],
  [{ size: 20, turns: "1..3" }, /The band is out of reach: .* too long\. Try a smaller board/],
  [{ config: "", size: 10, turns: "28..28" }, /The band is out of reach: .* vary too much/],
  [
    { config: "Hold 100 -1 -1", pin: { "Hold.frequency": 100 } },
    /The band is out of reach: .* Most do not end/,
  ],
])("says so when the band is out of reach: %j", async (request, message) => {
  expect(await textOf({ ...QUICK, budget: 3_000, games: 200, ...request })).toMatch(message);
});

test("says so when the bounds shut out the user's own, better config", async () => {
  const request = { ...QUICK, config: "Hold 0 -9 -9", turns: "1..30", budget: 3_000, bestBoard: false };
  expect(await textOf({ ...request, bound: { "Hold.frequency": "20..25" } })).toMatch(
    /Your own config does better/,
  );
  expect(await textOf({ ...request, bound: { "Hold.frequency": "0..25" } })).not.toMatch(/does better/);
});

test("progress rises to 1, and a signal stops the search", async () => {
  const heard: number[] = [];
  await tuned(QUICK, { onProgress: (done) => heard.push(done) });
  expect(heard.filter((done, at) => done < heard[at - 1] - 1e-12)).toEqual([]);
  expect(heard.at(-1)).toBe(1);
  const stop = new AbortController();
  const onProgress = (done: number) => done > 0.2 && stop.abort(new Error("stopped"));
  await expect(tuned(QUICK, { signal: stop.signal, onProgress })).rejects.toThrow("stopped");
});

test("the default budget shrinks as games grow dearer, and skipping the board leaves the configs' part alone", () => {
  const budget = (request: Partial<TuneRequest>) => planTuning({ ...COURSE, ...request }).budget;
  expect(budget({ size: 100, turns: "1000..2000" }).configs).toBeLessThan(budget({}).configs / 10);
  expect(budget({ players: 100 }).configs).toBeLessThan(budget({}).configs / 10);
  expect(budget({ bestBoard: false })).toEqual({ configs: budget({}).configs, boards: 0 });
});

test("under house rules, jumps and Skips are tuned, and the best board is one that its config could deal", async () => {
  const game = { die: "2d6", again: 7, bump: true, overshoot: "bounce", turns: "8..14" } as const;
  const config = "Ladder 10 5 20\nSnake 10 4 15\nSkip 5 1 2";
  const { bounds, values, die, bestBoard, config: tunedConfig } = await tuned({ ...QUICK, ...game, config });
  expect(bounds).toMatchObject({ "Snake.frequency": [2, 25], "Snake.min": [4, 15], "Skip.max": [1, 2] });
  expect(die).toBe("2d6");
  expect(tunedConfig).toContain("# Roll 7, and you move again.");
  const board = parseBoard(bestBoard!.board);
  const jumps = board.components().filter(({ kind }) => kind.name !== "Skip");
  expect(jumps.length).toBeGreaterThan(3);
  for (const { kind, square, numbers } of jumps) {
    expect(Math.abs(numbers[0] - square)).toBeGreaterThanOrEqual(values[`${kind.name}.min`]);
    expect(Math.abs(numbers[0] - square)).toBeLessThanOrEqual(values[`${kind.name}.max`]);
    expect(jumps.map((jump) => jump.square)).not.toContain(numbers[0]);
  }
});
