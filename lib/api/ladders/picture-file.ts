import * as path from "node:path";
import type { Picture } from "../../charts/picture";
import { InputError } from "../../core/errors";
import { printable } from "../../core/format";

/** Makes a file's contents from a picture. */
export type Renderer = (picture: Picture) => Promise<string | Uint8Array>;

const RENDERERS: Readonly<Record<string, Renderer>> = {
  ".svg": async ({ svg }) => svg,
  ".png": async ({ svg }) => (await (await import("../../charts/png.node")).toPng(svg)).bytes,
  ".pdf": async (picture) => (await import("../../charts/pdf.node")).toPdf(picture),
};

/** The renderer for the format that a file's ending asks for. */
export function rendererFor(file: string): Renderer {
  const renderer = RENDERERS[path.extname(file).toLowerCase()];
  if (renderer) return renderer;
  throw new InputError(`Cannot write ${printable(file)}: a picture's name must end in .svg, .png or .pdf.`);
}
