import { decimal, escapeMarkup, percent, printable } from "../core/format";
import type { Cell } from "../core/rows";

/** Text that Plotly prints as it stands, and does not read as tags, TeX or a template. */
export function literal(value: Cell): string {
  // Plotly's SVG export decodes entities a second time, so an invisible space breaks up any look-alike.
  const text = printable(String(value ?? "")).replace(/&(?=[#\w]+;)/g, "&\u200b");
  return escapeMarkup(text).replace(/[$%]/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** A column's name as a label: `inBand` is `In band`, and `treasure1` is `Treasure 1`. */
export function labelOf(column: string): string {
  if (!/^[a-z]{2,}([A-Z][a-z]+)*((?<=[a-z]{4})\d+)?$/.test(column)) return column;
  return (
    column[0].toUpperCase() + column.slice(1).replace(/[A-Z]|\d+/g, (start) => ` ${start.toLowerCase()}`)
  );
}

/** How many decimals show `value` to three significant digits. */
export function digitsFor(value: number): number {
  return value === 0 ? 0 : Math.min(12, Math.max(0, 2 - Math.floor(Math.log10(Math.abs(value)))));
}

/** Whether a number has too many zeros after its point to count. */
export function isTiny(value: number): boolean {
  return value !== 0 && Math.abs(value) < 1e-6;
}

/** A value for a tooltip. */
export function tooltipValue(value: Cell, isShare: boolean = false): string {
  if (typeof value !== "number") return String(value ?? "n/a");
  if (isTiny(value)) return value.toExponential(2);
  if (isShare) return percent(value, Math.max(1, digitsFor(100 * value)));
  return decimal(value, digitsFor(value) + 1).replace(/\.0+$|(\.\d*[1-9])0+$/, "$1");
}

const EMS: readonly (readonly [RegExp, number])[] = [
  [/[ .,:;'()fijlrtI-]/, 0.36],
  [/[mwMW%@\u2014\u2e80-\u{10ffff}]/u, 1],
  [/[A-Z×±=+<>#&]/, 0.76],
];

/** A little over the width of `text` in the theme's font, since a figure is laid out with no font at hand. */
export function widthOf(text: string, size: number): number {
  return (
    size * [...text].reduce((sum, letter) => sum + (EMS.find(([set]) => set.test(letter))?.[1] ?? 0.62), 0)
  );
}

/** `text` as lines no wider than `width` pixels. */
export function linesOf(text: string, size: number, width: number): string[] {
  const lines: string[] = [];
  for (const word of text.match(/\S{1,48}/gu) ?? []) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && widthOf(longer, size) <= width) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

/** As `linesOf`, but no wider than that many lines need, so that the last is not one lonely word. */
export function evenLines(text: string, size: number, width: number): string[] {
  const lines = linesOf(text, size, width);
  const canNarrow =
    lines.length > 1 && width > 100 && linesOf(text, size, width - 20).length === lines.length;
  return canNarrow ? evenLines(text, size, width - 20) : lines;
}
