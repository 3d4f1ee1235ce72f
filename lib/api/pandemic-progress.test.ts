import { newGame } from "../games/pandemic/game";
import { simulate } from "../games/pandemic/study/simulate";
import { smallText, STANDARD } from "../games/pandemic/testing/small";
import * as pandemic from "./pandemic";
import { rivalsOf } from "./pandemic/play";

/** It counts as large, with 10 countries and 1,000 days, but each game is won on its first day. */
const countries = Array.from({ length: 10 }, (_, at) => `C${at}, R, 1000, 0, 0, 0, 60, 0, 0, 0, 5, 50`);
const scenario = smallText({ countries, settings: { lastDay: 1000, winAt: 1 } });
const request = { scenario, games: 2, seed: "s" };
const planner = { ...request, policy: "planner" };

test.each<[string, number, (options: object) => Promise<unknown>]>([
  ["simulate", 2, (options) => pandemic.simulate(planner, options)],
  ["games", 2, (options) => pandemic.games(planner, options)],
  ["estimate", 2, (options) => pandemic.estimate(planner, options)],
  ["timeline", 2, (options) => pandemic.timeline(planner, options)],
  ["difference", 2, (options) => pandemic.difference(planner, { capital: 1 }, options)],
  ["sweep", 4, (options) => pandemic.sweep(planner, { lastDay: [5, 1000] }, options)],
  ["compare", 4, (options) => pandemic.compare({ ...request, policies: ["idle", "planner"] }, options)],
  ["costOfDelay", 4, (options) => pandemic.costOfDelay({ ...planner, delays: [0, 1] }, options)],
  ["cardWorth", 4, (options) => pandemic.cardWorth(planner, options)],
])("%s of a large scenario reports progress in %d steps, and not by chunks", async (_, steps, study) => {
  const shares: number[] = [];
  await study({ workers: 1, onProgress: (done: number) => shares.push(done) });
  expect(shares).toEqual(steps === 2 ? [0.5, 1] : [0.25, 0.5, 0.75, 1]);
});

test("playing a game at a time changes no digit of a result", async () => {
  const long = { ...STANDARD, settings: { ...STANDARD.settings, lastDay: 500 } };
  const measures = { third: (game: pandemic.FinishedGame) => game.piAfter(3) };
  const study = { scenario: long, policy: "idle", games: 30, seed: "s", measures };
  const onProgress = jest.fn();
  expect(await simulate(study, { onProgress })).toEqual(await simulate(study));
  expect(onProgress).toHaveBeenCalledTimes(30);
});

test("a diary looks for a notebook's Stop each day", () => {
  let day = 0;
  const policy: pandemic.Policy = (view) => ((day = view.day), { kind: "pass" });
  const check = () => {
    if (day === 3) throw new Error("Stopped.");
  };
  Object.assign(globalThis, { turnlabStop: { check } });
  try {
    expect(() => pandemic.diary({ policy, seed: "s" })).toThrow(/^Stopped\.$/);
  } finally {
    Object.assign(globalThis, { turnlabStop: undefined });
  }
  expect(day).toBe(3);
});

test("the comparison at the end of a game can be stopped once it has begun", async () => {
  const endless = {
    ...STANDARD,
    settings: { ...STANDARD.settings, lastDay: 1000, winAt: 100, loseBelow: 0 },
  };
  const stop = new AbortController();
  setImmediate(() => stop.abort(new Error("Enough.")));
  await expect(rivalsOf(newGame(endless, "s"), stop.signal)).rejects.toThrow("Enough.");
});
