// The calls that keep a cell short. Every expected value is worked by hand.
import { charts, experiments, format, frame, ladders, stats } from "../index";

const row = { won: 0.524, wonLow: 0.516, wonHigh: 0.532, turns: 55.94, days: null };

test("an estimate is written with its interval, if it has one", () => {
  expect(format.share(row, "won")).toBe("52.4% (51.6% to 53.2%)");
  expect([format.estimate(row, "turns"), format.estimate(row, "days")]).toEqual(["55.9", "n/a"]);
  const summary = { mean: 5, sd: 2, ci95: [4, 6] };
  expect([format.estimate(summary, "mean", 0), format.estimate(summary, "sd", 0)]).toEqual([
    "5 (4 to 6)",
    "2",
  ]);
  expect(stats.asRow({ turns: summary })).toEqual({ turns: 5, turnsLow: 4, turnsHigh: 6 });
});

test.each([
  [0.5, "above"],
  [0.516, "consistent with"],
  [0.6, "below"],
  [{ won: 0.5, wonLow: 0.48, wonHigh: 0.52 }, "consistent with"],
  [{ won: 0.5, wonLow: 0.49, wonHigh: 0.51 }, "above"],
  [{ won: null }, "not comparable with"],
])("against %j, 51.6% to 53.2% is %s it", (other, verdict) => {
  expect(stats.compare(row, "won", other)).toBe(verdict);
});

describe("histogram", () => {
  const parts = (bins) =>
    bins.map(({ from, to, middle, count, share, density }) => [from, to, middle, count, share, density]);

  test("bins of whole numbers include their ends, and shares are of all the values", () => {
    expect(parts(stats.histogram([1, 2, 2, 5, 5, 5, 9, null], { from: 1, to: 5, width: 2 }))).toEqual([
      [1, 2, 1.5, 3, 3 / 8, 3 / 16],
      [3, 4, 3.5, 0, 0, 0],
      [5, 5, 5, 3, 3 / 8, 3 / 8],
    ]);
  });

  test("other bins stop just below their ends, but for the last", () => {
    const bins = stats.histogram([0.1, 0.3, 0.4], { from: 0, to: 0.4, width: 0.1 });
    expect(bins.map(({ to, count }) => [to, count])).toEqual([
      [0.1, 0],
      [0.2, 1],
      [0.3, 0],
      [0.4, 2],
    ]);
  });

  test("a summary stands for its games, finished or not, and each share has Wilson's interval", () => {
    // Newcombe (1998) gives 0.2553 to 0.3662 for 81 of 263.
    const [bin] = stats.histogram({ histogram: [[7, 81]], games: 263 }, { from: 7, to: 7 });
    expect([bin.shareLow, bin.shareHigh]).toEqual([expect.closeTo(0.2553, 4), expect.closeTo(0.3662, 4)]);
  });
});

const laws = [1, 2, 4, 8].flatMap((x) => [
  { x, by: "square", y: x < 8 ? 3 * x ** 2 : null },
  { x, by: "lone", y: x === 2 ? 1 : null },
]);

test("a power law is fitted to the rows that have a value, in each group", () => {
  expect(stats.powerLaws(laws, { x: "x", y: "y", by: "by" })).toMatchObject([
    { by: "square", y: "y", slope: expect.closeTo(2, 12), from: 1, to: 4 },
    { by: "lone", slope: null, slopeLow: null },
  ]);
});

test("a line's fit is drawn through the same points, and a lone point has none", () => {
  const { data } = charts.band(laws, {
    title: "T",
    x: "x",
    y: "y",
    by: "by",
    logX: true,
    logY: true,
    fit: true,
  });
  expect(data.filter(({ name }) => /slope/.test(`${name}`))).toMatchObject([
    {
      name: expect.stringMatching(/^square: log-log slope 2\.0/),
      y: [expect.closeTo(3), expect.closeTo(48)],
    },
  ]);
});

test("a sweep of one's own function gives its rows after the axes", async () => {
  expect(
    await experiments.sweep({ a: [1, 2], b: "3..3" }, async ({ a, b }) => ({ sum: a + Number(b) })),
  ).toEqual([
    { a: 1, b: 3, sum: 4 },
    { a: 2, b: 3, sum: 5 },
  ]);
  const several = await experiments.sweep({ n: [0, 2] }, ({ n }) => frame([{ k: 1 }, { k: 2 }].slice(0, n)));
  expect(several).toEqual([
    { n: 2, k: 1 },
    { n: 2, k: 2 },
  ]);
  await expect(experiments.sweep({ a: [1] }, () => 5 as never)).rejects.toThrow("must give a row");
  await expect(experiments.sweep({ a: [1] }, () => ({ a: 2 }))).rejects.toThrow("Rename the axis");
});

test("a config's lines have the names that a sweep takes, and their room", () => {
  expect(ladders.configLines(ladders.parseConfig("Hold 10.1 1 2\ntreasurePotB 20.2 5\nHold 30 0 0"))).toEqual(
    [
      { name: "Hold#1", text: "Hold 10.1 1 2", frequency: 10.1, room: 49.8, isHold: true, isPot: false },
      {
        name: "treasurePotB",
        text: "treasurePotB 20.2 5",
        frequency: 20.2,
        room: 59.9,
        isHold: false,
        isPot: true,
      },
      { name: "Hold#2", text: "Hold 30 0 0", frequency: 30, room: 69.7, isHold: true, isPot: false },
    ],
  );
  expect(stats.sum([1.5, true, null])).toBe(2.5);
});

test.each([
  [() => format.share(row, "wno"), 'no column "wno"'],
  [() => format.estimate([row], "won"), "Expected one row"],
  [() => stats.asRow({ turns: 5 as never }), "must be a summary"],
  [() => stats.histogram([1], { from: 0, to: 1e6 }), "at most 10,000 bins"],
  [() => stats.histogram([1], { from: 0, to: 1, width: 0 }), "width must be"],
])("a slip is named (%#)", (slip, message) => expect(slip).toThrow(message));
