import { inflateSync } from "node:zlib";
import { Resvg } from "@resvg/resvg-js";
import { JSDOM } from "jsdom";
import { band, bars, heatmap, line } from "./charts";
import { fontFiles } from "./font.node";
import { toPng } from "./png.node";
import { toSvg } from "./svg.node";

const rows = [1, 2, 3].map((size) => ({ size, die: 6, turns: size ** 2, turnsLow: size, turnsHigh: 10 }));
const figure = band(rows, { title: "Turns grow", x: "size", y: "turns" });
const parsed = (svg: string) => new JSDOM(svg, { contentType: "image/svg+xml" }).window.document;

async function yTicks(values: number[], options: object) {
  const points = values.map((y, x) => ({ x, y }));
  const page = parsed(await toSvg(line(points, { title: "Ticks", x: "x", y: "y", ...options })));
  return [...page.querySelectorAll(".ytick text")].map((tick) => tick.textContent!);
}

test("the same figure gives the same bytes, whatever was drawn before", async () => {
  const first = await toSvg(figure);
  await toSvg(bars(rows, { title: "Another", x: "size", y: "turns" }));
  expect(await toSvg(figure)).toBe(first);
});

test.each(["<b>x</b>", '<a href="x">y</a>', "&lt; &foo; &", "$x$ %{y}", "]]> 'q'"])(
  "%s stays text",
  async (text) => {
    const odd = [{ name: text, group: text, value: 1, note: text }];
    const options = {
      title: text,
      subtitle: text,
      xLabel: text,
      yLabel: text,
      marks: [{ y: 1, label: text }],
    };
    const page = parsed(
      await toSvg(bars(odd, { ...options, x: "name", y: "value", by: "group", note: "note" })),
    );
    const shown = page.documentElement.textContent!.replaceAll("\u200b", "");
    // Title, subtitle, two axis labels, the mark, the category, the legend and the note.
    expect(shown.split(text)).toHaveLength(8 + 1);
    expect(page.querySelector("a")).toBeNull();
  },
);

test.each([
  [[1, 1000], { logY: true }, ["1", "2", "5", "10", "20", "50", "100", "200", "500", "1,000"]],
  [[1e-9, 1e-5], { logY: true }, ["1e−9", "1e−8", "1e−7", "1e−6", "1e−5"]],
  [[0, 4e-9], { percent: true }, ["0", "1e−9", "2e−9", "3e−9", "4e−9"]],
  [[0, 4e20], {}, ["0", "1e+20", "2e+20", "3e+20", "4e+20"]],
  [[1e-9, 0.4], { percent: true }, ["0%", "10%", "20%", "30%", "40%"]],
])("an axis over %j with %j names %j", async (values, options, names) => {
  expect(await yTicks(values, options)).toEqual(expect.arrayContaining(names));
});

test("a log axis over 36 powers of ten names every third", async () => {
  const powers = [36, 33, 30, 27, 24, 21, 18, 15, 12, 9, 6, 3].map((power) => `1e−${power}`);
  expect(await yTicks([1e-36, 1], { logY: true })).toEqual([...powers, "1"]);
});

test("a heatmap's cells are rectangles, from the lightest colour to the darkest", async () => {
  const page = parsed(await toSvg(heatmap(rows, { title: "Cells", x: "size", y: "die", z: "turns" })));
  const fills = [...page.querySelectorAll(".hm rect")].map((cell) => cell.getAttribute("fill"));
  expect(fills).toEqual(["rgba(246,250,253,1)", expect.any(String), "rgba(8,53,92,1)"]);
});

test("the PNG is within a few shades of the full-colour picture, at under half its size", async () => {
  const svg = await toSvg(figure);
  const { bytes, width } = await toPng(svg);
  const font = { loadSystemFonts: false, fontFiles: fontFiles() };
  const full = new Resvg(svg, { font, fitTo: { mode: "zoom", value: 2 } }).render();
  const chunk = (kind: string) => {
    const at = bytes.indexOf(kind);
    return bytes.subarray(at + 4, at + 4 + bytes.readUInt32BE(at - 4));
  };
  const [palette, lines, { pixels }] = [chunk("PLTE"), inflateSync(chunk("IDAT")), full];
  let worst = 0;
  for (let at = 0; at < pixels.length / 4; at++) {
    const entry = lines[at + 1 + Math.floor(at / (2 * width))];
    for (let part = 0; part < 3; part++)
      worst = Math.max(worst, Math.abs(palette[3 * entry + part] - pixels[4 * at + part]));
  }
  expect(worst).toBeLessThan(16);
  expect(bytes.length).toBeLessThan(full.asPng().length / 2);
});
