import { widthOf } from "../../../charts/text";
import { escapeMarkup } from "../../../core/format";

export type Point = readonly [x: number, y: number];

export interface Style {
  readonly size: number;
  readonly fill: string;
  readonly bold?: boolean;
  readonly anchor?: "middle" | "end";
}

/** How much wider the theme's font is in bold. */
export const BOLD: number = 1.14;

export function short(value: number): number {
  return Number(value.toFixed(2));
}

export function text([x, y]: Point, words: string, { size, fill, bold, anchor }: Style): string {
  const more = (bold ? ' font-weight="bold"' : "") + (anchor ? ` text-anchor="${anchor}"` : "");
  return `<text x="${short(x)}" y="${short(y)}" font-size="${short(size)}" fill="${fill}"${more}>${escapeMarkup(words)}</text>`;
}

/** The size, up to `size`, at which bold `words` fit `width`. */
export function fitted(words: string, size: number, width: number): number {
  return Math.min(size, width / (BOLD * widthOf(words, 1)));
}

/** Bold text on a patch of `background`, so that it can be read where a ladder or snake passes. */
export function patched([x, y]: Point, words: string, style: Style, background: string): string {
  const width = BOLD * widthOf(words, style.size);
  const left = x - (style.anchor ? { middle: width / 2, end: width }[style.anchor] : 0);
  const box = `x="${short(left - 2)}" y="${short(y - 0.92 * style.size)}" width="${short(width + 4)}" height="${short(1.14 * style.size)}"`;
  return `<rect ${box} rx="4" fill="${background}" fill-opacity="0.9"/>${text([x, y], words, { ...style, bold: true })}`;
}
