import { Resvg } from "@resvg/resvg-js";
import { decodeXML } from "entities";
import { plural, quoted } from "../core/format";
import { notice } from "../core/notice";
import { fontFiles, fontsFor, needsOutlines } from "./font.node";
import { palettePng } from "./palette-png.node";
import { COLOURS } from "./theme";

export interface Png {
  readonly bytes: Buffer;
  /** The size to show it at. It has more pixels than that, for sharp screens and for print. */
  readonly width: number;
  readonly height: number;
}

const ZOOM = 2;
const MOST_PIXELS_ACROSS = 4000;

/** For a picture whose letters are all in the bundled font, or in `otherFonts`. */
export function drawPng(svg: string, otherFonts: readonly string[] = []): Png {
  const { width, height } = new Resvg(svg, { font: { loadSystemFonts: false }, logLevel: "off" });
  const image = new Resvg(svg, {
    fitTo: { mode: "zoom", value: Math.min(ZOOM, MOST_PIXELS_ACROSS / Math.max(width, height)) },
    background: COLOURS.paper,
    font: {
      loadSystemFonts: false,
      fontFiles: [...fontFiles(), ...otherFonts],
      defaultFontFamily: "DejaVu Sans",
    },
    logLevel: "off",
  }).render();
  return {
    bytes: palettePng(image.pixels, image.width, image.height),
    width: Math.round(width),
    height: Math.round(height),
  };
}

/** For a picture with users' text, which may need the machine's fonts. */
export async function toPng(svg: string): Promise<Png> {
  const text = decodeXML(svg);
  const { files, missing } = fontsFor(text);
  if (missing.length > 0) {
    const letters = missing.slice(0, 8).join(" ");
    notice(
      `No font on this machine has ${letters}${missing.length > 8 ? " and more" : ""}, so the PNG or PDF shows boxes. ` +
        "Install one that has, such as Noto Sans for that script, or Symbola for emoji. An SVG uses its reader's fonts.",
    );
  }
  if (!needsOutlines(text)) return drawPng(svg);
  const outlined = await (await import("./outlines.node")).withOutlines(svg, files);
  const [first, ...more] = new Set(outlined.left);
  if (first !== undefined) {
    const others = more.length > 0 ? ` and ${plural(more.length, "other label")}` : "";
    notice(`The PNG or PDF may set ${quoted(first)}${others} badly. Look at it, or save an SVG.`);
  }
  return drawPng(outlined.svg, files);
}
