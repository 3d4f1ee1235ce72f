import { Resvg } from "@resvg/resvg-js";
import { notice } from "../core/notice";
import { fontFiles, fontsFor } from "./font.node";
import { withOutlines } from "./outlines.node";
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

export function toPng(svg: string): Png {
  const { width, height } = new Resvg(svg, { font: { loadSystemFonts: false }, logLevel: "off" });
  const others = fontsFor(svg);
  if (others.missing.length > 0) {
    const letters = others.missing.slice(0, 8).join(" ");
    notice(
      `No font on this machine has ${letters}${others.missing.length > 8 ? " and more" : ""}, so the PNG or PDF shows boxes. ` +
        "Install one that has, such as Noto Sans for that script, or Symbola for emoji. An SVG uses its reader's fonts.",
    );
  }
  const image = new Resvg(withOutlines(svg, others.files), {
    fitTo: { mode: "zoom", value: Math.min(ZOOM, MOST_PIXELS_ACROSS / Math.max(width, height)) },
    background: COLOURS.paper,
    font: {
      loadSystemFonts: false,
      fontFiles: [...fontFiles(), ...others.files],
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
