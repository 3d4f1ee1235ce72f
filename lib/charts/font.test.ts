import * as fs from "node:fs";
import * as path from "node:path";
import { scratch } from "../cli/testing/turnlab";
import { advanceOf, fontFiles, lackedLetters } from "./font.node";

const { at } = scratch();
const svgOf = (text: string) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="90" height="40"><text y="30" font-size="30">${text}</text></svg>`;

/** Draws on a machine whose fonts are those in `folder`. */
async function drawn(text: string, folder: string) {
  jest.resetModules();
  jest.replaceProperty(process, "env", { ...process.env, TURNLAB_FONTS: folder });
  const warn = jest.spyOn(console, "warn").mockImplementation(() => {});
  const { bytes } = await (await import("./png.node")).toPng(svgOf(text));
  const notices = warn.mock.calls.flat();
  jest.restoreAllMocks();
  return { bytes, notices };
}

// DejaVu's mathematical font has the Fraktur letters, which its sans-serif lacks.
const FOLDER = path.dirname(fontFiles()[0]);

test("only visible letters can be lacking, and one from another font is taken to be square", () => {
  expect(lackedLetters("é Привет × 蛇\u200d\ufe0f 🐍")).toEqual(["蛇", "🐍"]);
  expect(advanceOf("蛇与")).toBe(2);
});

test("a letter that the bundled font lacks is drawn from the machine's, and else a notice names it", async () => {
  const [a, b, noA, noB] = [
    await drawn("𝔄", FOLDER),
    await drawn("𝔅", FOLDER),
    await drawn("𝔄", ""),
    await drawn("𝔅", ""),
  ];
  // Every missing letter is the same box.
  expect([a.bytes.equals(b.bytes), noA.bytes.equals(noB.bytes)]).toEqual([false, true]);
  expect([a.notices, noA.notices]).toEqual([[], [expect.stringContaining("No font on this machine has 𝔄")]]);
});

test("text that cannot be turned into outlines gets a notice", async () => {
  const { notices } = await drawn('𝔄<tspan x="50%">𝔅</tspan></text><text x="1cm">𝔅', FOLDER);
  expect(notices).toEqual([expect.stringContaining('may set "𝔄 𝔅" and 1 other label badly')]);
});

test("a letter that is written by its number is drawn as that letter", async () => {
  expect(await drawn("&#x1D504;", FOLDER)).toEqual(await drawn("𝔄", FOLDER));
});

test("a font that joins letters by Apple's table is the last choice, and gets a notice", async () => {
  const noto = "@expo-google-fonts/noto-sans-devanagari/400Regular/NotoSansDevanagari_400Regular.ttf";
  const [plain, apple] = [0, 1].map(() => fs.readFileSync(require.resolve(noto)));
  // Renaming one table is enough for it to pass as such a font.
  apple.write("morx", apple.indexOf("GSUB"));
  fs.writeFileSync(at("a.ttf"), apple);
  expect((await drawn("कि", at("."))).notices).toEqual([expect.stringContaining('may set "कि" badly')]);
  fs.writeFileSync(at("b.ttf"), plain);
  expect((await drawn("कि", at("."))).notices).toEqual([]);
});

test.each(["i", "𝔄"])("after %s, a Chinese space is an em wide, and needs no font", async (letter) => {
  const [wide, em] = [await drawn(`${letter}\u3000i`, FOLDER), await drawn(`${letter}\u2003i`, FOLDER)];
  expect([wide.notices, wide.bytes.equals(em.bytes)]).toEqual([[], true]);
});
