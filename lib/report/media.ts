// Pictures, sounds and films, which go inside the report.
import * as path from "node:path";

/** By a file's ending. A cell's output is looked through in this order. */
export const MEDIA_TYPES: Readonly<Record<string, string>> = {
  png: "image/png",
  svg: "image/svg+xml",
  jpg: "image/jpeg",
  jpeg: "image/jpeg",
  gif: "image/gif",
  webp: "image/webp",
  avif: "image/avif",
  bmp: "image/bmp",
  ico: "image/x-icon",
  mp4: "video/mp4",
  webm: "video/webm",
  mp3: "audio/mpeg",
  ogg: "audio/ogg",
  wav: "audio/wav",
};

export function mediaTypeOf(file: string): string | undefined {
  const ending = path.extname(file).slice(1).toLowerCase();
  return Object.hasOwn(MEDIA_TYPES, ending) ? MEDIA_TYPES[ending] : undefined;
}

export function dataAddress(type: string | undefined, bytes: Buffer): string {
  return `data:${type};base64,${bytes.toString("base64")}`;
}

/** A notebook keeps a picture in base 64, but an SVG may be its own text. */
export function storedBytes(stored: string): Buffer {
  if (!stored.includes("<")) return Buffer.from(stored, "base64");
  // Jupyter draws an SVG that names no namespace, but an `<img>` does not.
  return Buffer.from(
    stored.replace(/<svg\b[^>]*>/, (tag) =>
      tag.includes("xmlns=") ? tag : tag.replace("<svg", '<svg xmlns="http://www.w3.org/2000/svg"'),
    ),
  );
}
