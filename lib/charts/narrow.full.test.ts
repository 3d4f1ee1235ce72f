import { scratch } from "../cli/testing/turnlab";
import { CHART_STYLE, chartHtml, DRAW_SCRIPT, plotlyScript } from "../notebook/live";
import { browser } from "../notebook/testing/browser";
import * as charts from "./charts";
import type { Figure } from "./figure";
import { fluidLayout } from "./layout";

const { file } = scratch();
const chromium = browser();
const names = [
  "--priority-exit match",
  "Plain delays (Hold 30 0 0)",
  "The config's own",
  "Long jumps",
  "Obstacles",
];
const bars = names.flatMap((x, at) =>
  ["A series with a long name", "Another"].map((by) => ({ x, by, y: 0.3 + at / 10 })),
);
const cells = Array.from({ length: 56 }, (_, at) => {
  return { x: at % 8, y: at >> 3, z: 0.99, zLow: 0.98, zHigh: 1, note: "33% unfin." };
});
const axes = { title: "T", x: "x", y: "y", percent: true };

/** Plotly moves its words after it first draws them, so a test waits for its promise. */
const TELL_WIDTH = `<script>
  const { newPlot } = Plotly;
  Plotly.newPlot = (...args) => newPlot(...args).then(() => (window.drawnWidth = args[2].width));
</script>`;

async function opened(figure: Figure) {
  const plot = JSON.stringify({ data: figure.data, layout: fluidLayout(figure) });
  const html = `<!doctype html><style>${CHART_STYLE}</style>${chartHtml(plot, "")}${plotlyScript()}${TELL_WIDTH}${DRAW_SCRIPT}`;
  const { page } = await chromium.open(file("chart.html", html), { viewport: { width: 1000, height: 900 } });
  await page.waitForFunction("window.drawnWidth > 390");
  return page;
}

async function narrowed(figure: Figure) {
  const page = await opened(figure);
  await page.setViewportSize({ width: 390, height: 900 });
  await page.waitForFunction("window.drawnWidth < 390");
  return page;
}

chromium.describe("in a browser", () => {
  test.each([
    ["a heatmap", charts.heatmap(cells, { ...axes, z: "z", note: "note" }), "99%", 56],
    ["upright bars", charts.bars(bars, { ...axes, by: "by" }), "Obstacles", 1],
    ["bars on their side", charts.bars(bars, { ...axes, by: "by", horizontal: true }), "70%|60%", 1],
  ])("narrowed to 390 pixels, %s has all its words in sight and apart", async (_, figure, word, least) => {
    const page = await narrowed(figure);
    const words = await page.$$eval(".main-svg text", (all) =>
      all.map((each) => ({ text: each.textContent ?? "", ...each.getBoundingClientRect().toJSON() })),
    );
    const seen = words.filter(({ text }) => text.trim());
    const overlap = (a, b) =>
      a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 2 && b.top < a.bottom - 2;
    expect(seen.filter(({ left, right }) => Math.round(left) < 8 || Math.round(right) > 382)).toEqual([]);
    expect(seen.filter((a) => seen.some((b) => a !== b && overlap(a, b)))).toEqual([]);
    expect(seen.filter(({ text }) => new RegExp(word).test(text)).length).toBeGreaterThanOrEqual(least);
  });

  test("a narrow heatmap's title stands under its names", async () => {
    const page = await narrowed(
      charts.heatmap(
        cells.filter(({ x }) => x < 2),
        { ...axes, z: "z" },
      ),
    );
    const [name, title] = [
      await page.locator(".xtick text").first().boundingBox(),
      await page.locator(".g-xtitle text").boundingBox(),
    ];
    expect(title!.y).toBeGreaterThan(name!.y + name!.height);
  });

  test("the toolbar is clear of the legend", async () => {
    const page = await opened(charts.bars(bars, { ...axes, by: "by" }));
    const [toolbar, legend] = [
      await page.locator(".modebar").boundingBox(),
      await page.locator(".legend").boundingBox(),
    ];
    expect(toolbar!.y).toBeGreaterThan(legend!.y + legend!.height);
  });
});
