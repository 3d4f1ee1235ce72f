import { inflateSync } from "node:zlib";
import { Resvg } from "@resvg/resvg-js";
import { JSDOM } from "jsdom";
import { band, bars, heatmap } from "./charts";
import { fontFiles } from "./font.node";
import { toPng } from "./png.node";
import { toSvg } from "./svg.node";

const rows = [1, 2, 3].map((size) => ({ size, die: 6, turns: size ** 2, turnsLow: size, turnsHigh: 10 }));
const figure = band(rows, { title: "Turns grow", x: "size", y: "turns" });
const parsed = (svg: string) => new JSDOM(svg, { contentType: "image/svg+xml" }).window.document;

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
