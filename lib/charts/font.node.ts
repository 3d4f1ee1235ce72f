// The bundled font, and those of the machine for the letters that it lacks.
import * as fs from "node:fs";
import * as os from "node:os";
import * as path from "node:path";
import { type Font, openSync } from "fontkit";

/** Text that these have is measured and drawn with them alone, so that every machine gives the same picture. */
export function fontFiles(): [regular: string, bold: string] {
  const file = (name: string): string => require.resolve(`dejavu-fonts-ttf/ttf/${name}.ttf`);
  return [file("DejaVuSans"), file("DejaVuSans-Bold")];
}

/** The file's font, or the first of its collection. */
function openFont(file: string): Font {
  const opened = openSync(file);
  return "fonts" in opened ? opened.fonts[0] : opened;
}

const inUse = new Map<string, Font>();

/** The same, for a font that is used again and again. */
export function fontIn(file: string): Font {
  if (!inUse.has(file)) inUse.set(file, openFont(file));
  return inUse.get(file)!;
}

let bundled: Font[] | undefined;

function bundledFont(isBold: boolean = false): Font {
  return (bundled ??= fontFiles().map(fontIn))[Number(isBold)];
}

export function has(font: Font, letter: string): boolean {
  return font.hasGlyphForCodePoint(letter.codePointAt(0)!);
}

/** The width of some text, in ems. A letter of another font is taken to be square, and an accent to need no room. */
export function advanceOf(text: string): number {
  const font = bundledFont();
  const widthOf = (letter: string): number =>
    has(font, letter)
      ? font.glyphForCodePoint(letter.codePointAt(0)!).advanceWidth
      : Number(!/[\p{Mn}\p{C}]/u.test(letter)) * font.unitsPerEm;
  return [...text].reduce((sum, letter) => sum + widthOf(letter), 0) / font.unitsPerEm;
}

/** The visible letters of `text` that the bundled font does not have. */
export function lackedLetters(text: string, isBold: boolean = false): string[] {
  const letters = new Set(text.match(/[^\0-~\p{Default_Ignorable_Code_Point}\p{Cc}]/gu));
  return [...letters].filter((letter) => !has(bundledFont(isBold), letter));
}

/** Whether resvg may set the text wrongly. The bundled font has Lao, but resvg piles up its syllables too. */
export function needsOutlines(text: string): boolean {
  return lackedLetters(text).length > 0 || /\p{Script=Lao}/u.test(text);
}

/** Whether the font joins its letters by Apple's table, which HarfBuzz for JavaScript does not read. */
export function isShapedByApple(file: string): boolean {
  return "morx" in fontIn(file);
}

/** Whether any of the letters are in the blocks that Unicode keeps for Hebrew, Arabic and the like. */
export function isRightToLeft(text: string): boolean {
  return /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u.test(text);
}

function fontFolders({ env } = process, home: string = os.homedir()): string[] {
  if (env.TURNLAB_FONTS !== undefined) return env.TURNLAB_FONTS.split(path.delimiter).filter(Boolean);
  if (process.platform === "darwin")
    return ["/System/Library/Fonts", "/Library/Fonts", `${home}/Library/Fonts`];
  if (process.platform === "win32")
    return [`${env.WINDIR}/Fonts`, `${env.LOCALAPPDATA}/Microsoft/Windows/Fonts`];
  return ["/usr/share/fonts", "/usr/local/share/fonts", `${home}/.local/share/fonts`, `${home}/.fonts`];
}

/** Plain sans-serif ones first, since they suit the bundled font. */
function installedFonts(): string[] {
  const files = fontFolders()
    .filter((folder) => fs.existsSync(folder))
    .flatMap((folder) =>
      (fs.readdirSync(folder, { recursive: true }) as string[]).map((file) => path.join(folder, file)),
    );
  const rank = (file: string): number =>
    Number(!/sans|hei|gothic|msyh|malgun|nirmala|pingfang/i.test(path.basename(file))) +
    2 * Number(/bold|black|italic|light|thin|mono/i.test(path.basename(file)));
  return files
    .filter((file) => /\.(ttf|otf|ttc|otc)$/i.test(file))
    .sort()
    .sort((a, b) => rank(a) - rank(b));
}

/** Those of `letters` that a font file has outlines for. The PNG's renderer cannot draw a coloured emoji. */
function drawnBy(file: string, letters: readonly string[]): string[] {
  try {
    const font = openFont(file);
    const isDrawn = (letter: string): boolean =>
      has(font, letter) && font.glyphForCodePoint(letter.codePointAt(0)!).path.commands.length > 0;
    return /LastResort/.test(font.postscriptName) ? [] : letters.filter(isDrawn);
  } catch {
    // A machine may have fonts that are broken, or in a form that cannot be read.
    return [];
  }
}

/** The file for each letter that has been looked for, or null. Reading every font takes a second or more. */
const found = new Map<string, string | null>();

/** The machine's fonts for the letters of `text` that the bundled one lacks, and the letters that none has. */
export function fontsFor(text: string): { files: string[]; missing: string[] } {
  // A wide space is drawn rightly even in a font that lacks it.
  const letters = lackedLetters(text.replace(/\s/g, ""));
  const sought = (): string[] => letters.filter((letter) => !found.has(letter));
  const secondBest = new Map<string, string>();
  for (const file of sought().length > 0 ? installedFonts() : []) {
    if (sought().length === 0) break;
    for (const letter of drawnBy(file, sought())) {
      if (!isShapedByApple(file)) found.set(letter, file);
      else if (!secondBest.has(letter)) secondBest.set(letter, file);
    }
  }
  for (const letter of sought()) found.set(letter, secondBest.get(letter) ?? null);
  return {
    files: [...new Set(letters.flatMap((letter) => found.get(letter) ?? []))],
    missing: letters.filter((letter) => !found.get(letter)),
  };
}
