// Pixels as a PNG of 256 colours. A chart then takes about a third of the bytes of resvg's own PNG.
import { deflateSync, gzipSync } from "node:zlib";

const channel = (colour: number, at: number): number => (colour >>> (8 * at)) & 255;

function distance(a: number, b: number): number {
  return (
    (channel(a, 0) - channel(b, 0)) ** 2 +
    (channel(a, 1) - channel(b, 1)) ** 2 +
    (channel(a, 2) - channel(b, 2)) ** 2
  );
}

/** Picks 256 colours, each time the one whose lack costs most. Flat fills stay exact, and edges stay smooth. */
function paletteFor(pixels: Uint32Array): { palette: number[]; nearest: Map<number, number> } {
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

function uint32(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

function chunk(kind: string, content: Buffer): Buffer {
  const body = Buffer.concat([Buffer.from(kind), content]);
  // gzip ends with the CRC-32 that PNG wants; `zlib.crc32` needs Node 20.15.
  const packed = gzipSync(body, { level: 0 });
  return Buffer.concat([uint32(content.length), body, uint32(packed.readUInt32LE(packed.length - 8))]);
}

export function palettePng(rgba: Buffer, width: number, height: number): Buffer {
  const pixels = new Uint32Array(new Uint8Array(rgba).buffer);
  const { palette, nearest } = paletteFor(pixels);
  // Each line begins with a 0, for "not filtered".
  const lines = new Uint8Array((width + 1) * height);
  for (let at = 0, entry = 0; at < pixels.length; at++) {
    if (at === 0 || pixels[at] !== pixels[at - 1]) entry = nearest.get(pixels[at])!;
    lines[at + 1 + Math.floor(at / width)] = entry;
  }
  return Buffer.concat([
    Buffer.from("\x89PNG\r\n\x1a\n", "latin1"),
    chunk("IHDR", Buffer.concat([uint32(width), uint32(height), Buffer.from([8, 3, 0, 0, 0])])),
    chunk("PLTE", Buffer.from(palette.flatMap((colour) => [0, 1, 2].map((at) => channel(colour, at))))),
    chunk("IDAT", deflateSync(lines, { level: 8 })),
    chunk("IEND", Buffer.alloc(0)),
  ]);
}
