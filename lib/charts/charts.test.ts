import { InputError } from "../core/errors";
import { band, bars, heatmap, histogram, line } from "./charts";
import type { Figure, Plotly } from "./figure";

const title = "A finding";
const rows = [
  { size: 20, players: 2, turns: 200, turnsLow: 190, turnsHigh: 220, note: "3% unfinished" },
  { size: 5, players: 2, turns: 20, turnsLow: 19, turnsHigh: 22, note: "" },
  { size: 10, players: 2, turns: 60, turnsLow: 58, turnsHigh: 63, note: "" },
  { size: 5, players: 3, turns: 15, turnsLow: 14, turnsHigh: 17, note: "" },
  { size: 10, players: 3, turns: null, turnsLow: null, turnsHigh: null, note: "none finished" },
  { size: 20, players: 3, turns: 150, turnsLow: 145, turnsHigh: 160, note: "" },
];
const turns = { title, x: "size", y: "turns", by: "players" };
const named = (figure: Figure, name: string) => figure.data.find((trace) => trace.name === name);

describe("lines", () => {
  test("each series runs in order of x, over the outline of its interval", () => {
    const figure = band(rows, turns);
    expect(named(figure, "2")).toMatchObject({ x: [5, 10, 20], y: [20, 60, 200], mode: "lines+markers" });
    const shaded = figure.data.filter(({ fill }) => fill);
    expect(shaded).toMatchObject([{ x: [5, 10, 20, 20, 10, 5], y: [22, 63, 220, 190, 58, 19] }]);
    expect(figure.rows).toEqual(rows);
  });

  test("null is a gap, and a point that stands alone keeps its interval as whiskers", () => {
    expect(named(line(rows, turns), "3")).toMatchObject({
      y: [15, null, 150],
      marker: { size: [7, 0, 7] },
      error_y: { array: [2, null, 10], arrayminus: [1, null, 5] },
    });
  });

  test("notes stand above their intervals, or at the foot where there is no value", () => {
    expect(band(rows, { ...turns, note: "note" }).layout.annotations).toMatchObject([
      { text: "3&#37; unfinished", x: 20, y: 220 },
      { text: "none finished", x: 10, y: 0, yref: "paper" },
    ]);
  });

  test("a dashed fit has the colour of what it fits", () => {
    const fitted = rows.map((row) => ({ ...row, fit: row.size ** 2 }));
    const figure = band(fitted, { ...turns, y: { turns: "mean", fit: "m²" }, dashed: ["fit"] });
    const [mean, fit] = ["3: mean", "3: m²"].map((name) => named(figure, name)?.line as Plotly);
    expect([mean.dash, fit.dash, fit.color]).toEqual(["solid", "6px,4px", mean.color]);
  });

  test("the label of a level line goes where the data is not", () => {
    const settling = [0, 20, 52, 52, 52].map((turns, size) => ({ size, turns }));
    const at = (rows: object[]) =>
      line(rows, { ...turns, by: undefined, marks: [{ y: 50, label: "level" }] }).layout.annotations;
    expect(at(settling.map(({ size }) => ({ size, turns: 0 })))).toMatchObject([
      { xanchor: "right", yanchor: "bottom" },
    ]);
    expect(at(settling)).toMatchObject([{ xanchor: "right", yanchor: "top" }]);
  });

  test("on a log axis, shapes are placed by value, and labels and ranges by logarithm", () => {
    const { layout } = band(rows, {
      ...turns,
      logY: true,
      yRange: [10, 1000],
      marks: [{ y: [10, 100], label: "band" }],
    });
    expect(layout).toMatchObject({
      yaxis: { range: [1, 3] },
      shapes: [{ y0: 10, y1: 100 }],
      annotations: [{ y: 2 }],
    });
  });
});

test("bars keep the rows' order, stand side by side, and can lie down", () => {
  const { data, layout } = bars(rows, { ...turns, horizontal: true, marks: [{ y: 50 }, { x: 10 }] });
  expect(layout).toMatchObject({ yaxis: { ticktext: ["20", "5", "10"] }, shapes: [{ x0: 50 }, { y0: 2 }] });
  expect(data[0]).toMatchObject({ x: [200, 20, 60], error_x: { array: [20, 2, 3], arrayminus: [10, 1, 2] } });
  expect((data[1].y as number[])[2] - (data[0].y as number[])[0]).toBeGreaterThanOrEqual(
    data[0].width as number,
  );
});

test("every horizontal bar has its name, and a line of room for it", () => {
  const cards = (count: number) =>
    Array.from({ length: count }, (_, at) => ({ card: `Card ${at}`, worth: at }));
  const options = { title, x: "card", y: "worth", horizontal: true };
  for (const count of [31, 200]) {
    const { layout } = bars(cards(count), options);
    const { t, b } = layout.margin as { t: number; b: number };
    expect(layout.yaxis).toMatchObject({ ticktext: cards(count).map(({ card }) => card) });
    expect((Number(layout.height) - t - b) / count).toBeGreaterThan(16);
  }
  expect(() => bars(cards(201), options)).toThrow("at most 200 names, not 201");
});

test("a histogram adds shares within bins, and its overlay too", () => {
  const lengths = [9, 10, 14, 15].map((turns, at) => ({ turns, share: 2 ** -(at + 1), exact: 0.25 }));
  const { data } = histogram(lengths, { title, x: "turns", y: "share", binWidth: 5, overlay: "exact" });
  expect(data).toMatchObject([
    { type: "bar", x: [7, 12, 17], y: [0.5, 0.375, 0.0625] },
    { type: "scatter", x: [7, 12, 17], y: [0.25, 0.5, 0.25] },
  ]);
  expect((data[0].hovertext as string[])[1]).toContain("Turns: 10 to 14");
});

test("a heatmap sorts its axes, and prints each value with the longer side of its interval", () => {
  const { data, layout } = heatmap(rows, { title, x: "size", y: "players", z: "turns", marks: [{ x: 15 }] });
  expect(layout.shapes).toMatchObject([{ x0: 1.5 }]);
  expect(data[0].z).toEqual([
    [20, 60, 200],
    [15, null, 150],
  ]);
  const words = (data[1].text as string[]).map((text) => text.replace(/<[^>]*>/g, ""));
  expect(words).toEqual(["200±20", "20±2", "60±3", "15±2", "n/a", "150±10"]);
});

test.each<[() => unknown, string]>([
  [() => band(rows, { ...turns, y: "trns" }), 'The rows have no column "trns" for y. Did you mean "turns"?'],
  [
    () => band(rows, { ...turns, y: "note" }),
    'y must be a column of numbers, but "note" holds "3% unfinished".',
  ],
  [() => band(rows, { ...turns, logy: true } as never), 'Did you mean "logY"?'],
  [() => band(rows, { x: "size", y: "turns" } as never), "title must be text, not nothing."],
  [() => band([], turns), "A chart needs at least one row."],
  [() => band(Promise.resolve(rows) as never, turns), "Is an await missing?"],
  [() => line(rows, { ...turns, dashed: ["fit"] }), 'There is no series "fit" to dash.'],
  [() => line(rows, { ...turns, marks: [{ y: [100, 50] }] }), "the lower first"],
  [() => line(rows, { ...turns, logY: true, yRange: [0, 9] }), "The range of a log axis must be above 0."],
  [() => bars(rows, { ...turns, by: undefined }), 'Two rows have 5 for "size". Split them with "by".'],
  [() => histogram(rows, { ...turns, binWidth: 0 }), "binWidth must be a number above 0, not 0."],
  [() => heatmap([...rows, rows[0]], { title, x: "size", y: "players", z: "turns" }), "the cell at 20, 2."],
])("a mistake is refused: %#", (build, message) => {
  expect(build).toThrow(InputError);
  expect(build).toThrow(message);
});

test("tiny values keep their digits in a heatmap's cells and tooltips", () => {
  const tiny = [{ x: 1, y: 1, z: 1.3e-15, zLow: 1e-15, zHigh: 1.5e-15 }];
  const [cells, words] = heatmap(tiny, { title, x: "x", y: "y", z: "z" }).data;
  expect(cells.hovertext).toEqual([["x: 1<br>y: 1<br>z: 1.30e-15 (1.00e-15 to 1.50e-15)"]]);
  expect(words.text).toEqual([expect.stringMatching(/^1.30e-15<br>.*±3.00e-16/)]);
});
