import * as path from "node:path";
import type { Picture } from "../charts/picture";
import { InputError } from "../core/errors";
import { writeWhole } from "../core/files.node";
import { printable } from "../core/format";

const WRITERS = {
  svg: async ({ svg }: Picture) => svg,
  png: async ({ svg }: Picture): Promise<Uint8Array> => (await import("../charts/png.node")).toPng(svg).bytes,
  pdf: async (picture: Picture): Promise<Uint8Array> => (await import("../charts/pdf.node")).toPdf(picture),
};

export type PictureFormat = keyof typeof WRITERS;

/** The format that a file's ending asks for. */
export function pictureFormat(file: string): PictureFormat {
  const ending = path.extname(file).slice(1).toLowerCase();
  if (Object.hasOwn(WRITERS, ending)) return ending as PictureFormat;
  throw new InputError(`Cannot write ${printable(file)}: a picture's name must end in .svg, .png or .pdf.`);
}

export async function savePicture(
  file: string,
  picture: Picture,
  format: PictureFormat = pictureFormat(file),
): Promise<void> {
  writeWhole(file, await WRITERS[format](picture));
}
