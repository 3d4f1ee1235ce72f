// Each stated limit of each chart, on both sides.
import { InputError } from "../core/errors";
import * as charts from "./charts";
import { toPng } from "./png.node";
import { toSvg } from "./svg.node";

const rowsOf = <Row>(count: number, row: (at: number) => Row) =>
  Array.from({ length: count }, (_, at) => row(at));
const axes = { title: "Limit", x: "x", y: "y" };
const cells = (across: number, down: number) =>
  charts.heatmap(
    rowsOf(across * down, (z) => ({ x: z % across, y: Math.floor(z / across), z })),
    { ...axes, z: "z" },
  );
const plain = (count: number) => rowsOf(count, (at) => ({ x: `name ${at}`, y: at + 1 }));
const series = (count: number) => rowsOf(2 * count, (at) => ({ x: at % 2, y: at, by: at >> 1 }));
const LINES = /class="trace scatter /g;

test.each([
  [
    "a heatmap of 41 × 2",
    () => cells(41, 2),
    /<rect x="[\d.]+" y="[\d.]+" width="[\d.]+" height="[\d.]+" fill="rgba/g,
    82,
  ],
  [
    "a heatmap of 200 × 200",
    () => cells(200, 200),
    /<rect x="[\d.]+" y="[\d.]+" width="[\d.]+" height="[\d.]+" fill="rgba/g,
    40_000,
  ],
  [
    "200 bars on their side",
    () => charts.bars(plain(200), { ...axes, horizontal: true }),
    />name \d+</g,
    200,
  ],
  ["30 upright bars", () => charts.bars(plain(30), axes), /class="xtick"/g, 30],
  ["31 upright bars", () => charts.bars(plain(31), axes), /class="xtick"/g, 16],
  ["200 boxes", () => charts.box(plain(200), axes), /<path [^>]*class="box"/g, 200],
  ["100 lines", () => charts.line(series(100), { ...axes, by: "by" }), LINES, 100],
  ["100 cumulative curves", () => charts.cumulative(series(100), { ...axes, by: "by" }), LINES, 100],
])("%s: all is drawn", async (_, chart, part, count) => {
  const svg = await toSvg(chart());
  expect(svg.match(part)).toHaveLength(count);
  expect((await toPng(svg)).width).toBe(800);
});

test("a heatmap with more columns than pixels is still drawn", async () => {
  expect((await toSvg(cells(20_000, 2))).match(/fill="rgba/g)?.length).toBeGreaterThan(1000);
});

test.each([
  ["40,000 cells", () => cells(201, 200)],
  ["200 names", () => charts.bars(plain(201), { ...axes, horizontal: true })],
  ["200 boxes", () => charts.box(plain(201), axes)],
  ...(["line", "band", "bars", "scatter", "histogram", "cumulative"] as const).map(
    (kind) => ["100 series", () => charts[kind](series(101), { ...axes, by: "by" })] as const,
  ),
])("one over %s is refused", (limit, chart) => {
  expect(chart).toThrow(InputError);
  expect(chart).toThrow(`at most ${limit}`);
});
