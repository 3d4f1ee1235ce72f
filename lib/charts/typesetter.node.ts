// Sets a line of text as outlines with HarfBuzz, which browsers use too. fontkit's own layout throws, or never
// returns, in some scripts.
import * as fs from "node:fs";
import loadingHarfBuzz from "harfbuzzjs";
import { fontFiles, fontIn, has, lackedLetters } from "./font.node";

type HarfBuzz = Awaited<typeof loadingHarfBuzz>;

export interface Lettering {
  readonly size: number;
  readonly isBold: boolean;
  /** How far below the pen the letters stand, in ems. */
  readonly drop: number;
}

/** Where the next letter goes. */
export interface Pen {
  x: number;
  y: number;
}

/** Gives the path data of some text, and moves the pen past it. */
export type Typesetter = (text: string, lettering: Lettering, pen: Pen) => string;

/** A font of the machine's is made bold by drawing it twice, this many ems apart. */
const BOLD_SHIFT = 0.04;

const loaded = new Map<string, { font: ReturnType<HarfBuzz["createFont"]>; unitsPerEm: number }>();

/** The text's glyphs in one font, with their lengths in ems. */
function shaped(
  harfBuzz: HarfBuzz,
  file: string,
  text: string,
): { advance: number; steps: { type: string; values: number[] }[] }[] {
  if (!loaded.has(file)) {
    const face = harfBuzz.createFace(harfBuzz.createBlob(fs.readFileSync(file)), 0);
    loaded.set(file, { font: harfBuzz.createFont(face), unitsPerEm: face.upem });
  }
  const { font, unitsPerEm } = loaded.get(file)!;
  const buffer = harfBuzz.createBuffer();
  buffer.addText(text);
  buffer.guessSegmentProperties();
  harfBuzz.shape(font, buffer);
  const glyphs = buffer.json();
  buffer.destroy();
  return glyphs.map(({ g: glyph, ax: advance, dx, dy }) => ({
    advance: advance / unitsPerEm,
    steps: font.glyphToJson(glyph).map(({ type, values }) => ({
      type,
      values: values.map((value, at) => (value + (at % 2 === 0 ? dx : dy)) / unitsPerEm),
    })),
  }));
}

/** Splits text into runs of one font each. A syllable or an emoji is never split. */
function runsOf(text: string, isBold: boolean, others: readonly string[]): { file: string; text: string }[] {
  const [regular, bold] = fontFiles();
  const runs: { file: string; text: string }[] = [];
  for (const { segment } of new Intl.Segmenter().segment(text)) {
    const last = runs.at(-1);
    const lacked = lackedLetters(segment, isBold);
    // A word stays in one font if it can, so that its letters join.
    const files = [isBold ? bold : regular, last?.file ?? [], regular, others].flat();
    const file = files.find((each) => lacked.every((letter) => has(fontIn(each), letter))) ?? files[0];
    if (last?.file === file) last.text += segment;
    else runs.push({ file, text: segment });
  }
  return runs;
}

/** `others` are the files of the machine's fonts, for the letters that the bundled one lacks. */
export async function typesetterWith(others: readonly string[]): Promise<Typesetter> {
  const harfBuzz = await loadingHarfBuzz;
  const [, bold] = fontFiles();
  return (text, { size, isBold, drop }, pen) => {
    let data = "";
    for (const run of runsOf(text, isBold, others)) {
      const shifts = isBold && run.file !== bold ? [0, BOLD_SHIFT] : [0];
      for (const { advance, steps } of shaped(harfBuzz, run.file, run.text)) {
        for (const shift of shifts) {
          // A font's y runs up, and an SVG's down.
          const placed = (ems: number, at: number): string =>
            (at % 2 === 0 ? pen.x + (ems + shift) * size : pen.y + (drop - ems) * size).toPrecision(7);
          data += steps.map(({ type, values }) => type + values.map(placed).join(" ")).join("");
        }
        pen.x += advance * size;
      }
    }
    return data;
  };
}
