import * as path from "node:path";
import { Resvg } from "@resvg/resvg-js";
import { fontFiles } from "./font.node";
import { withOutlines } from "./outlines.node";

const DEVANAGARI =
  require.resolve("@expo-google-fonts/noto-sans-devanagari/400Regular/NotoSansDevanagari_400Regular.ttf");
// DejaVu's mathematical font has the Fraktur letters, which its sans-serif lacks.
const FRAKTUR = path.join(path.dirname(fontFiles()[0]), "DejaVuMathTeXGyre.ttf");

const svgOf = (body) => `<svg xmlns="http://www.w3.org/2000/svg" width="1200" height="600">${body}</svg>`;

/** The box round the ink, when resvg has these fonts and no others. */
function inkOf(svg, files = []) {
  const { x, y, width, height } = new Resvg(svg, {
    font: { loadSystemFonts: false, fontFiles: files, defaultFontFamily: "DejaVu Sans" },
  }).getBBox();
  return [x, y, width, height];
}

// Each width is the ink of Chromium 156's measureText, in the same two fonts. It rounds out to whole pixels.
test.each([
  ["हिन्दी", 191],
  ["खिलाड़ियों", 366.8],
  ["साँप और सीढ़ी (Ludo 2)", 972],
])("%s is as wide as a browser sets it", (words, width) => {
  const svg = withOutlines(svgOf(`<text x="50" y="200" font-size="100">${words}</text>`), [DEVANAGARI]);
  expect(Math.abs(inkOf(svg)[2] - width)).toBeLessThan(2);
});

// resvg places these simple letters rightly, so its own drawing is the expected one.
test.each([
  `<text x="300" y="200" font-size="40">𝔄𝔅</text>`,
  `<text x="300" y="200" style="font-size: 40px" text-anchor="middle">𝔄𝔅</text>`,
  `<g font-size="40" text-anchor="end"><text x="300" y="200" transform="rotate(30,300,200)">𝔄𝔅</text></g>`,
  `<text x="300" y="200" font-size="40" text-anchor="middle"><tspan x="300" y="200" dy="0em">𝔄</tspan><tspan x="300" y="200" dy="1.3em">𝔄𝔅𝔄</tspan></text>`,
  `<text x="300" y="200" font-size="40">𝔄<tspan dy="-0.6em" style="font-size:70%">𝔅</tspan></text>`,
])("outlines stand where the text would: %s", (body) => {
  const svg = svgOf(body);
  const expected = inkOf(svg, [...fontFiles(), FRAKTUR]);
  expect(inkOf(withOutlines(svg, [FRAKTUR]))).toEqual(expected.map((each) => expect.closeTo(each, 0)));
});

test("text that the bundled font has, or that runs from right to left, stays text", () => {
  const svg = withOutlines(svgOf("<text>Ludo</text><text>سلم 𝔄</text><text>𝔄</text>"), [FRAKTUR]);
  expect(svg.match(/<text>.*?<\/text>/g)).toEqual(["<text>Ludo</text>", "<text>سلم 𝔄</text>"]);
});
