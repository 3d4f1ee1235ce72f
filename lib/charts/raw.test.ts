// The charts of raw values, and of any Plotly figure.
import { JSDOM } from "jsdom";
import { Chance } from "../core/chance";
import { InputError } from "../core/errors";
import { box, cumulative, histogram, plotly, scatter } from "./charts";
import { toSvg } from "./svg.node";
import { needsWholePlotly } from "./traces";

const title = "A finding";
const rowsOf = (...values) => values.map((turns, at) => ({ turns, seat: 2 - (at % 2), won: at === 0 }));
const chance = new Chance("charts", "test");
const many = Array.from({ length: 30_000 }, () => ({ a: chance.uniform(), b: chance.uniform() }));
const drawn = async (figure) =>
  new JSDOM(await toSvg(figure), { contentType: "image/svg+xml" }).window.document.documentElement;

describe("scatter", () => {
  const points = [
    [1, 1],
    [2, 3],
    [3, 2],
    [4, 4],
    [5, null],
  ].map(([a, b]) => ({ a, b }));

  test("a row with a missing value is left out and counted, and the line is the least-squares one", () => {
    const figure = scatter(points, { title, subtitle: "Five games.", x: "a", y: "b", fit: true });
    expect(figure.subtitle).toBe("Five games. Left out, with no value: 1 of 5 rows");
    // Sxx = 5 and Sxy = 4, through (2.5, 2.5); the slope is 0.8 ± 4.303 × √(0.9 ÷ 5).
    expect(figure.data).toMatchObject([
      { x: [1, 2, 3, 4], y: [1, 3, 2, 4] },
      { x: [1, 4], y: [expect.closeTo(1.3), expect.closeTo(3.7)], name: "Fit: slope 0.8 (-1.0 to 2.6)" },
    ]);
  });

  test("on log axes the line is a power law, and 0 is left out", () => {
    const cubes = [0, 1, 10, 100].map((a) => ({ a, b: 2 * a ** 3 }));
    const { data, subtitle } = scatter(cubes, { title, x: "a", y: "b", fit: true, logX: true, logY: true });
    expect(data[1]).toMatchObject({
      y: [expect.closeTo(2), expect.closeTo(2e6)],
      name: expect.stringContaining("log-log slope 3.0"),
    });
    expect(subtitle).toContain("1 of 4 rows");
  });

  test("true is 1, and series rise", () => {
    expect(scatter(rowsOf(5, 6, 7), { title, x: "turns", y: "won", by: "seat" }).data).toMatchObject([
      { name: "1", y: [0] },
      { name: "2", y: [1, 0] },
    ]);
  });

  test("a crowd becomes fewer dots that stand for every row, and a lone point stays", () => {
    const { data, rows } = scatter([...many, { a: 1.5, b: -0.25 }], { title, x: "a", y: "b" });
    const counts = (data[0].hovertext as string[]).map((text) => Number(/(\d+) rows/.exec(text)?.[1] ?? 1));
    expect(counts.length).toBeLessThanOrEqual(4000);
    expect([counts.reduce((a, b) => a + b), rows.length]).toEqual([30_001, 30_001]);
    expect(data[0].y).toContain(-0.25);
  });
});

describe("box", () => {
  test("whiskers end at the last value within 1.5 boxes, and the rest are dots", () => {
    // The quartiles of these eight are the 2nd, 4th and 6th, so the fences are at -4 and 12.
    const figure = box(rowsOf(-5, 2, 3, 4, 5, 6, 12, 13, null), { title, y: "turns" });
    expect(figure.data).toMatchObject([
      { lowerfence: [2], q1: [2], median: [4], q3: [6], upperfence: [12] },
      { y: [-5, 13] },
    ]);
    expect(figure.rows).toEqual([
      { of: "turns", count: 8, lowWhisker: 2, q1: 2, median: 4, q3: 6, highWhisker: 12, outliers: 2 },
    ]);
  });

  test("each value of x has a box, numbers rising", () => {
    const { data, layout } = box(rowsOf(10, 1, 20, 2, 30, 3), {
      title,
      x: "seat",
      y: "turns",
      horizontal: true,
    });
    expect(data[0]).toMatchObject({ y: [0, 1], median: [2, 20] });
    expect(layout.yaxis).toMatchObject({ ticktext: ["1", "2"] });
  });
});

describe("cumulative", () => {
  test("it steps up to the share at or below each value", () => {
    const figure = cumulative(rowsOf(3, 1, null, 3, 7), { title, x: "turns" });
    expect(figure.data).toMatchObject([{ x: [1, 1, 3, 7], y: [0, 0.25, 0.75, 1], line: { shape: "hv" } }]);
    expect(figure.rows[1]).toEqual({ turns: 3, shareAtMost: 0.75 });
  });

  test("with y it adds that column up", () => {
    const shares = [
      { turns: 2, share: 0.5 },
      { turns: 1, share: 0.25 },
    ];
    expect(cumulative(shares, { title, x: "turns", y: "share" }).data[0].y).toEqual([0, 0.25, 0.75]);
  });

  test("a long curve keeps only the steps that show, and each is exact", () => {
    const [{ x, y }] = cumulative(many, { title, x: "a" }).data as { x: number[]; y: number[] }[];
    expect(x.length).toBeLessThan(1300);
    for (const at of [1, 300, x.length - 1])
      expect(y[at]).toBe(many.filter(({ a }) => a <= x[at]).length / many.length);
  });
});

describe("a histogram of raw values", () => {
  test("a few whole numbers each have a bar", () => {
    expect(histogram(rowsOf(2, 5, null, 2), { title, x: "turns" }).data).toMatchObject([
      { x: [2, 5], y: [2, 1] },
    ]);
    expect(histogram(rowsOf(1, 2, 3, 4), { title, x: "won", percent: true }).data[0].y).toEqual([0.75, 0.25]);
  });

  test("other values fall into round bins", () => {
    const { rows } = histogram(many, { title, x: "a" });
    expect(rows).toHaveLength(20);
    const count = many.filter(({ a }) => a >= 0.15 && a < 0.2).length;
    expect(rows[3]).toEqual({ from: 0.15, to: 0.2, count, share: count / many.length });
  });

  test("groups are outlines, with shares of their own rows", () => {
    const options = { title, x: "turns", by: "seat", percent: true, binWidth: 10 };
    expect(histogram(rowsOf(0, 9, 35), options).data.filter(({ name }) => name)).toMatchObject([
      { name: "1", x: [-0.5, -0.5, 9.5, 9.5], y: [0, 1, 1, 0] },
      { name: "2", y: [0, 0.5, 0.5, 0, 0, 0.5, 0.5, 0] },
    ]);
  });
});

describe("any Plotly figure", () => {
  test("it has the theme under its own layout, and its lists as rows", () => {
    const figure = plotly({
      title,
      data: [{ type: "bar", x: ["a&b"], y: Float64Array.of(2) }],
      layout: { margin: { l: 5 }, xaxis: { title: "Across" } },
    });
    expect(figure.layout).toMatchObject({ margin: { l: 5, r: 28 }, xaxis: { title: { text: "Across" } } });
    expect(figure.rows).toEqual([{ trace: 1, x: "a&b", y: 2 }]);
    expect(needsWholePlotly(figure)).toBe(false);
  });

  test.each([
    [{ type: "violin", y: [1, 2, 4], meanline: { visible: true } }, "path.violin", 1],
    [{ type: "heatmap", z: [[1, 2, 3]] }, ".hm rect", 3],
    [
      { type: "sankey", node: { label: ["a", "b"] }, link: { source: [0], target: [1], value: [1] } },
      ".sankey-node",
      2,
    ],
  ])("it is drawn: %j", async (trace, selector, count) => {
    const layout = { annotations: [{ x: 0, y: 0, text: "An arrow" }] };
    expect((await drawn(plotly({ title, data: [trace], layout }))).querySelectorAll(selector)).toHaveLength(
      count,
    );
  });
});

test("users' text stays text in each of them", async () => {
  const text = '<a href="x">y</a> $z$ %{x} &lt;';
  const rows = [1, 2, 4].map((value) => ({ [text]: value, value, group: value > 1 ? text : "plain" }));
  const figures = [
    scatter(rows, { title, x: text, y: "value", by: "group", fit: true }),
    box(rows, { title, x: "group", y: text }),
    cumulative(rows, { title, x: text, by: "group" }),
    histogram(rows, { title, x: text, by: "group" }),
    plotly({ title, data: [{ type: "bar", x: [text], y: [1] }], layout: { yaxis: { title: text } } }),
  ];
  for (const figure of figures) {
    const page = await drawn(figure);
    expect(page.textContent!.replaceAll("\u200b", "").split(text)).toHaveLength(2 + 1);
    expect(page.querySelector("a")).toBeNull();
  }
});

test.each<[() => unknown, string]>([
  [
    () => scatter(rowsOf(null), { title, x: "turns", y: "seat" }),
    'No row has a value for "turns" and "seat".',
  ],
  [() => scatter(rowsOf(1), { title, x: "won", y: "turns", fit: true }), "A fitted line needs numbers for x"],
  [() => box(many, { title, x: "a", y: "b" }), "at most 200 boxes"],
  [
    () => cumulative(rowsOf("long"), { title, x: "turns" }),
    'x must be a column of numbers, but "turns" holds "long".',
  ],
  [() => cumulative(rowsOf(1), { title, x: "turn" }), 'no column "turn" for x'],
  [() => histogram(rowsOf(1), { title, x: "turns", overlay: "seat" }), "only together with y"],
  [
    () => plotly({ title, data: [{ type: "scattergl" }] }),
    'A "scattergl" trace cannot be drawn without a browser. Use "scatter".',
  ],
  [
    () => plotly({ title, data: [{ type: "surface" }] }),
    'A "surface" trace cannot be drawn without a browser.',
  ],
  [() => plotly({ title, data: [{ type: "heatmap", zsmooth: "best" }] }), "with zsmooth cannot be drawn"],
  [() => plotly({ title, data: [{ type: "violen" }] }), 'Did you mean "violin"?'],
  [() => plotly({ title, data: [] }), "data must be a list of traces"],
])("a mistake is refused: %#", (draw, message) => {
  expect(draw).toThrow(InputError);
  expect(draw).toThrow(message);
});
