import { InputError } from "../core/errors";
import { screenOf } from "../core/screen";
import { inline } from "../experiments/inline";
import { difference } from "./difference";
import { estimate, sweep, totalsOf } from "./estimate";
import { games } from "./games";
import { checkMeasures, localMeasures } from "./measures";
import { coinPlan, coins, type Toss } from "./testing/coins";
import { differenceText, measuresText, sweepText } from "./text";
import { planChanges, planSweep } from "./vary";

const score = (toss: Toss) => toss.score;
const planner = () => (values) => {
  if (values.bias > 1) throw new InputError("bias is too large.");
  return coinPlan({ ...values, measures: { score } });
};

test("rows and the estimate are of the same games", async () => {
  const plan = coinPlan({ games: 333, units: 40, spread: 0.2, measures: { score } });
  const rows = await games(coins, plan);
  const mean = (column: string) => rows.reduce((sum, row) => sum + Number(row[column]), 0) / 333;
  expect(rows.map((row) => row.game)).toEqual([...Array(333).keys()]);
  expect(await estimate(coins, plan)).toMatchObject({
    headsRate: mean("heads"),
    score: expect.closeTo(mean("score"), 12),
  });
});

test("what is kept does not grow with the games", async () => {
  const [few, many] = await totalsOf(
    coins,
    [10, 5000].map((count) => coinPlan({ games: count, measures: { score } })),
  );
  const shape = (totals: unknown) => JSON.stringify(totals).replace(/-?[\d.]+/g, "0");
  expect(shape(many)).toBe(shape(few));
});

test("too many rows are refused before any game is played", async () => {
  await expect(games(coins, coinPlan({ games: 1_000_001 }))).rejects.toThrow(
    /at most 1,000,000 rows.*measures/,
  );
});

describe("a measure", () => {
  test.each([
    [() => NaN, "It gave NaN."],
    [() => -Infinity, "It gave -Infinity."],
    [() => 1e200, "It gave 1e+200, which is too large"],
    [() => undefined, "It gave nothing."],
    [() => "long", 'It gave "long".'],
    [() => [1], "It gave a list."],
    [() => Promise.reject(new Error("late")), "It gave a promise."],
    [() => JSON.parse("null").turns, "Cannot read properties of null"],
  ])("that fails names itself and its game: %s", async (fail, reason) => {
    const odd = (toss: Toss) => (toss.index === 61 ? fail() : 1);
    const study = estimate(coins, coinPlan({ measures: { odd } }));
    await expect(study).rejects.toThrow(InputError);
    await expect(study).rejects.toThrow(`The measure "odd" failed on game 61: ${reason}`);
  });

  test("may not take a column's name", async () => {
    expect(() => coinPlan({ measures: { seed: score } })).toThrow('needs the column "seed"');
    expect(() => coinPlan({ measures: { aLow: score, a: score } })).toThrow('"a" needs the column "aLow"');
    await expect(games(coins, coinPlan({ measures: { heads: score } }))).rejects.toThrow('column "heads"');
    await expect(sweep(coins, planSweep({ score: [1] }, planner))).rejects.toThrow('column "score"');
  });

  test("of a plug-in is named, and is not tied to this thread", async () => {
    const plugins = [{ measures: { score } }];
    const measures = checkMeasures<Toss>(["score"], plugins, []);
    const named = await estimate(coins, { ...coinPlan({}), measures }, { executor: inline(plugins) });
    expect(named).toEqual(await estimate(coins, coinPlan({ measures: { score } })));
    expect(localMeasures(measures)).toBeUndefined();
    expect(localMeasures({ a: score, b: "score" })).toBe('the measure "a"');
  });

  test.each([
    [["scor"], [{ measures: { score } }], 'named "scor". Did you mean "score"?'],
    [["score"], [], "--plugin FILE"],
    [["score"], [{ measures: [score] }], "A plug-in's measures must be an object of functions"],
    [["score"], [{ measures: { score } }, { measures: { score } }], 'Two plug-ins have a measure "score"'],
    [[score], [], "measures must be an object such as"],
    [score, [], "not a function"],
    [{ a: 3 }, [], 'The measure "a" must be a function of a game, not 3.'],
  ])("is checked: %j with %j", (given, plugins, message) => {
    expect(() => checkMeasures(given as never, plugins, [])).toThrow(message);
  });
});

describe("varying", () => {
  test("a sweep's rows are the estimates of its combinations", async () => {
    const rows = await sweep(coins, planSweep({ bias: "0,1" }, planner));
    expect(rows).toMatchObject([
      { bias: 0, headsRate: 0, games: 200 },
      { bias: 1, headsRate: 1, games: 200 },
    ]);
  });

  test("a bad combination is named", () => {
    expect(() => planSweep({ spread: [0], bias: [1, 2] }, planner)).toThrow(
      "With spread=0, bias=2: bias is too",
    );
    expect(() => planChanges({ bias: "2" }, planner)).toThrow("With bias=2: bias is too large.");
  });

  test.each([
    [{}, "Say what to change"],
    [undefined, "Say what to change"],
    [{ bias: undefined }, '"bias" needs a new value'],
    [{ bias: [0.1] }, "use sweep"],
    [{ bias: "0.1,0.2" }, "use sweep"],
  ])("changes %j are refused", (changes, message) => {
    expect(() => planChanges(changes as never, planner)).toThrow(message);
  });

  test("a difference plays the same games on both sides", async () => {
    const rows = await difference(coins, {
      before: planner()({}),
      after: planChanges({ bias: 0.75 }, planner),
    });
    const [low, high] = [expect.closeTo(0.25, 9), expect.closeTo(0.25, 9)];
    expect(rows.map((row) => row.measure)).toEqual(["headsRate", "score"]);
    expect(rows[1]).toMatchObject({ changeLow: low, changeHigh: high, pairs: 200, unpaired: 0, seed: "a" });
  });
});

test("tables show each figure as finely as its interval allows", () => {
  const screen = screenOf();
  const row = { measure: "turns", before: 80.123, after: 1082.5, pairs: 1990, unpaired: 10, seed: "a" };
  const change = { ...row, change: 1002.377, changeLow: 1001.1, changeHigh: 1003.6 };
  expect(differenceText([change], { die: 4 }, screen)).toMatch(
    /with die=4\n[^]*turns +80\.1 +1,082\.5 +\+1,002\.4 +\+1,001\.1 to \+1,003\.6 +1,990\n[^]*10 for turns/,
  );
  const rows = [{ die: 4, x: 0.5123, xLow: 0.48, xHigh: 0.53, games: 9, seed: "a" }];
  expect(sweepText(rows, ["die"], ["x"], screen)).toMatch(/4 +0\.512 ±0\.032$/);
  expect(measuresText({ x: { mean: null, ci95: null, count: 0 } }, screen)).toMatch(/x +n\/a +n\/a +0$/);
});

test("a sweep has the user's measures straight after what was varied", async () => {
  const [row] = await sweep(coins, planSweep({ bias: [0.5] }, planner));
  expect(Object.keys(row).slice(0, 4)).toEqual(["bias", "score", "scoreLow", "scoreHigh"]);
});
