import * as path from "node:path";
import { Resvg } from "@resvg/resvg-js";
import { fontFiles } from "./font.node";
import { withOutlines } from "./outlines.node";

function noto(script) {
  const folder = `@expo-google-fonts/noto-sans-${script.toLowerCase().replace(" ", "-")}`;
  return require.resolve(`${folder}/400Regular/NotoSans${script.replace(" ", "")}_400Regular.ttf`);
}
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
  ["हिन्दी", "Devanagari", 191],
  ["खिलाड़ियों", "Devanagari", 366.8],
  ["साँप और सीढ़ी (Ludo 2)", "Devanagari", 972],
  ["ꦏꦿꦠꦺꦴꦤ꧀", "Javanese", 507.7],
  ["ꯀ꯭ꯔ", "Meetei Mayek", 166.4],
  ["လှေကားကြော်", "Myanmar", 600],
])("%s is as wide as a browser sets it", async (words, script, width) => {
  const text = `<text x="50" y="200" font-size="100">${words}</text>`;
  const { svg } = await withOutlines(svgOf(text), [noto(script)]);
  expect(Math.abs(inkOf(svg)[2] - width)).toBeLessThan(2);
});

// resvg places these simple letters rightly, so its own drawing is the expected one.
test.each([
  `<text x="300" y="200" font-size="40">𝔄𝔅</text>`,
  `<text x="300" y="200" style="font-size: 40px" text-anchor="middle">𝔄𝔅</text>`,
  `<g font-size="40" text-anchor="end"><text x="300" y="200" transform="rotate(30,300,200)">𝔄𝔅</text></g>`,
  `<text x="300" y="200" font-size="40" text-anchor="middle"><tspan x="300" y="200" dy="0em">𝔄</tspan><tspan x="300" y="200" dy="1.3em">𝔄𝔅𝔄</tspan></text>`,
  `<text x="300" y="200" font-size="40">𝔄<tspan dy="-0.6em" style="font-size:70%">𝔅</tspan></text>`,
  `<text x="300" y="200" font-size="40" dominant-baseline="middle">𝔄𝔅</text>`,
  `<text x="300" y="200" font-size="40" alignment-baseline="central">𝔄𝔅</text>`,
  `<text x="300" y="200" font-size="40"><title>A tooltip</title><![CDATA[𝔄𝔅]]></text>`,
  `<text x="300" y="200" font-size="40" text-anchor="middle">\n   𝔄  <tspan> 𝔅</tspan>\n</text>`,
  `<text x="300" y="200" font-size="40" xml:space="preserve">  𝔄   𝔅</text>`,
  `<text x="300" y="200" font-size="40">𝔄\u00a0\u00a0\u00a0𝔅</text>`,
  `<g text-anchor="end"><text x="300" y="200" font-size="40" text-anchor="inherit">𝔄𝔅</text></g>`,
])("outlines stand where the text would: %s", async (body) => {
  const svg = svgOf(body);
  const expected = inkOf(svg, [...fontFiles(), FRAKTUR]);
  const outlined = await withOutlines(svg, [FRAKTUR]);
  expect(inkOf(outlined.svg)).toEqual(expected.map((each) => expect.closeTo(each, 0)));
});

test("a span keeps its colour and opacity, and a hidden one is not drawn", async () => {
  const spans = `<tspan fill="#f00"><tspan fill-opacity="0.2">𝔄</tspan></tspan><tspan visibility="hidden">𝔅</tspan>`;
  const { svg } = await withOutlines(svgOf(`<text y="200" font-size="200">${spans}</text>`), [FRAKTUR]);
  const { pixels } = new Resvg(svg, { font: { loadSystemFonts: false } }).render();
  const most = [0, 0, 0, 0];
  pixels.forEach((value, at) => (most[at % 4] = Math.max(most[at % 4], value)));
  // A fifth of 255, in red and in opacity.
  expect(most).toEqual([51, 0, 0, 51]);
});

test("Lao becomes outlines, though the bundled font has it", async () => {
  expect((await withOutlines(svgOf("<text>ຄຳ</text>"), [])).svg).toMatch(/^<svg[^>]*><g><g[^>]*><path d="M/);
});

test("other text that the bundled font has stays text", async () => {
  const { svg, left } = await withOutlines(svgOf("<text>Ludo</text><text>𝔄</text>"), [FRAKTUR]);
  expect([svg.match(/<text>.*?<\/text>/g), left]).toEqual([["<text>Ludo</text>"], []]);
});

test.each([
  "<text>سلم 𝔄</text>",
  "<text>𞤀𞤣 𝔄</text>",
  '<text x="50%">𝔄</text>',
  '<text y="2cm">𝔄</text>',
  '<text x="10 60">𝔄𝔅</text>',
  '<g font-size="24pt"><text>𝔄</text></g>',
  '<g style="letter-spacing: 4px"><text>𝔄</text></g>',
  '<text writing-mode="tb">𝔄</text>',
  '<text text-decoration="underline">𝔄</text>',
  '<text dominant-baseline="hanging">𝔄</text>',
  '<text>𝔄<tspan display="none">𝔅</tspan></text>',
  "<text><textPath>𝔄</textPath></text>",
  '<text>𝔄<tspan font-size="0">𝔅</tspan></text>',
  '<text>𝔄<tspan transform="translate(9)">𝔅</tspan></text>',
  '<text fill="url(#fade)">𝔄<tspan>𝔅</tspan></text>',
  "<clipPath><text>𝔄</text></clipPath>",
  "<style>text { fill: red }</style><text>𝔄</text>",
])("%s is left to resvg, and named", async (body) => {
  const svg = svgOf(body);
  expect(await withOutlines(svg, [FRAKTUR])).toEqual({ svg, left: [expect.stringContaining("𝔄")] });
});
