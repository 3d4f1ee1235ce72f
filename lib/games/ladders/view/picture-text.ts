import { widthOf } from "../../../charts/text";
import { escapeMarkup } from "../../../core/format";

export type Point = readonly [x: number, y: number];

interface Style {
  readonly size: number;
  readonly fill: string;
  readonly bold?: boolean;
  readonly anchor?: "middle" | "end";
}

/** How much wider the theme's font is in bold. */
export const BOLD_WIDTH: number = 1.14;

/** To two decimal places, which keeps the SVG small. */
export function rounded(value: number): number {
  return Number(value.toFixed(2));
}

export function svgText([x, y]: Point, words: string, { size, fill, bold, anchor }: Style): string {
  const more = (bold ? ' font-weight="bold"' : "") + (anchor ? ` text-anchor="${anchor}"` : "");
  return `<text x="${rounded(x)}" y="${rounded(y)}" font-size="${rounded(size)}" fill="${fill}"${more}>${escapeMarkup(words)}</text>`;
}

/** The size, up to `size`, at which bold `words` fit `width`. */
export function fittingSize(words: string, size: number, width: number): number {
  return Math.min(size, width / (BOLD_WIDTH * widthOf(words, 1)));
}

/** Bold text on a patch of `background`, so that it can be read where a ladder or snake passes. */
export function textOnPatch([x, y]: Point, words: string, style: Style, background: string): string {
  const width = BOLD_WIDTH * widthOf(words, style.size);
  const left = x - (style.anchor ? { middle: width / 2, end: width }[style.anchor] : 0);
  const box = `x="${rounded(left - 2)}" y="${rounded(y - 0.92 * style.size)}" width="${rounded(width + 4)}" height="${rounded(1.14 * style.size)}"`;
  return `<rect ${box} rx="4" fill="${background}" fill-opacity="0.9"/>${svgText([x, y], words, { ...style, bold: true })}`;
}
