import { deflateSync, gzipSync } from "node:zlib";
import { Resvg } from "@resvg/resvg-js";
import { notice } from "../core/notice";
import { fontFiles, fontsFor } from "./font.node";
import { COLOURS } from "./theme";

export interface Png {
  readonly bytes: Buffer;
  /** The size to show it at. It has more pixels than that, for sharp screens and for print. */
  readonly width: number;
  readonly height: number;
}

const ZOOM = 2;
const MOST_PIXELS_ACROSS = 4000;

const channel = (colour: number, at: number): number => (colour >>> (8 * at)) & 255;

function distance(a: number, b: number): number {
  return (
    (channel(a, 0) - channel(b, 0)) ** 2 +
    (channel(a, 1) - channel(b, 1)) ** 2 +
    (channel(a, 2) - channel(b, 2)) ** 2
  );
}

/** Picks 256 colours, each time the one whose lack costs most. Flat fills stay exact, and edges stay smooth. */
function reduced(pixels: Uint32Array): { palette: number[]; nearest: Map<number, number> } {
  const counts = new Map<number, number>();
  for (let start = 0, end = 0; start < pixels.length; start = end) {
    while (pixels[end] === pixels[start]) end++;
    counts.set(pixels[start], (counts.get(pixels[start]) ?? 0) + end - start);
  }
  const colours = [...counts].map(([colour, count]) => ({ colour, count, error: 2 ** 18, entry: 0 }));
  const palette: number[] = [];
  while (palette.length < Math.min(256, colours.length)) {
    const worst = colours.reduce((a, b) => (b.count * b.error > a.count * a.error ? b : a)).colour;
    for (const each of colours) {
      const error = distance(each.colour, worst);
      if (error < each.error) [each.error, each.entry] = [error, palette.length];
    }
    palette.push(worst);
  }
  return { palette, nearest: new Map(colours.map(({ colour, entry }) => [colour, entry])) };
}

function word(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

function chunk(kind: string, content: Buffer): Buffer {
  const body = Buffer.concat([Buffer.from(kind), content]);
  // gzip ends with the CRC-32 that PNG wants; `zlib.crc32` needs Node 20.15.
  const packed = gzipSync(body, { level: 0 });
  return Buffer.concat([word(content.length), body, word(packed.readUInt32LE(packed.length - 8))]);
}

/** With a palette, a chart takes about a third of the bytes that resvg's own PNG does. */
function encode(rgba: Buffer, width: number, height: number): Buffer {
  const pixels = new Uint32Array(new Uint8Array(rgba).buffer);
  const { palette, nearest } = reduced(pixels);
  // Each line begins with a 0, for "not filtered".
  const lines = new Uint8Array((width + 1) * height);
  for (let at = 0, entry = 0; at < pixels.length; at++) {
    if (at === 0 || pixels[at] !== pixels[at - 1]) entry = nearest.get(pixels[at])!;
    lines[at + 1 + Math.floor(at / width)] = entry;
  }
  return Buffer.concat([
    Buffer.from("\x89PNG\r\n\x1a\n", "latin1"),
    chunk("IHDR", Buffer.concat([word(width), word(height), Buffer.from([8, 3, 0, 0, 0])])),
    chunk("PLTE", Buffer.from(palette.flatMap((colour) => [0, 1, 2].map((at) => channel(colour, at))))),
    chunk("IDAT", deflateSync(lines, { level: 8 })),
    chunk("IEND", Buffer.alloc(0)),
  ]);
}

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
  const image = new Resvg(svg, {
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
    bytes: encode(image.pixels, image.width, image.height),
    width: Math.round(width),
    height: Math.round(height),
  };
}
