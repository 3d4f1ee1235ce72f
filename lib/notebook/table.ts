import { intervalOf, isNumeric } from "../charts/columns";
import { digitsFor, labelOf } from "../charts/text";
import { wholeNumber } from "../core/check";
import { between, decimal, escapeMarkup, percent, plural, printable } from "../core/format";
import { columnsOf, type Row } from "../core/rows";
import { textTable } from "../core/table";
import { column } from "../core/tidy";
import { LONG_TAIL } from "../stats/intervals";
import type { Bundle } from "./display";
import { longTailsIn } from "./long-tail";
import { markdownTable } from "./markdown";

export interface TableOptions {
  /** Decimals, for every column that has fractions or as `{ column: decimals }`. By default, what the data bears. */
  readonly digits?: number | Readonly<Record<string, number>>;
  /** Columns that hold shares, to be written as percentages. */
  readonly percent?: string | readonly string[];
  /** The most rows to show; 60 by default. A saved CSV has them all. */
  readonly limit?: number;
}

interface Column {
  readonly head: string;
  readonly isNumber: boolean;
  readonly cells: readonly { value: string; interval: string }[];
}

/** Beside a mean with a long tail. A star would start a list or italics in Markdown. */
const MARK = "†";

/** Of the values above zero. */
function median(values: number[]): number | undefined {
  const rising = values.filter((value) => value > 0).sort((a, b) => a - b);
  return rising[rising.length >> 1];
}

/** As many decimals as the intervals can tell apart, or else three significant digits; never idle zeros. */
function usualDigits(values: number[], widths: number[]): number {
  const width = median(widths);
  if (width !== undefined) return Math.max(0, digitsFor(width / 2.5) - 2, Math.min(1, digitsFor(width) - 1));
  const enough = digitsFor(median(values.map(Math.abs)) ?? 0);
  const isExact = (digits: number): boolean =>
    values.every((value) => Math.abs(Number(value.toFixed(digits)) - value) <= 1e-12 * Math.abs(value));
  return [0, 1, 2, 3].find((digits) => digits <= enough + 1 && isExact(digits)) ?? enough;
}

function writerOf(rows: readonly Row[], name: string, options: TableOptions): (value: number) => string {
  const isShare = [options.percent].flat().includes(name);
  const scale = isShare ? 100 : 1;
  const values = rows.flatMap((row) => (typeof row[name] === "number" ? [scale * row[name]] : []));
  const intervals = rows.map((row) => intervalOf(row, name));
  // The ends of a median's interval are values like itself, so they call for no more decimals than it does.
  const widths = name === "median" ? [] : intervals.map((ends) => (ends ? scale * (ends[1] - ends[0]) : 0));
  const isCount = !isShare && values.every(Number.isInteger) && !widths.some(Boolean);
  const asked =
    typeof options.digits === "object"
      ? new Map(Object.entries(options.digits)).get(name)
      : isCount
        ? 0
        : options.digits;
  const usual = isShare && !widths.some(Boolean) ? 1 : usualDigits(values, widths);
  const digits = wholeNumber("digits", asked ?? usual, 0, 12);
  if (isShare) return (value) => percent(value, digits);
  const isLost = (value: number): boolean =>
    asked === undefined && value !== 0 && Math.abs(value) < 10 ** -digits / 2;
  return (value) => (isLost(value) ? String(Number(value.toPrecision(2))) : decimal(value, digits));
}

function columnsIn(rows: readonly Row[], given: readonly string[], options: TableOptions): Column[] {
  const { names, isMarked } = longTailsIn(rows, given);
  const hasInterval = (name: string): boolean =>
    [name, `${name}Low`, `${name}High`].every(
      (each) => names.includes(each) && isNumeric(rows.map((row) => row[each])),
    );
  const folded = names.filter(hasInterval).flatMap((name) => [`${name}Low`, `${name}High`]);
  return names
    .filter((name) => !folded.includes(name))
    .map((name) => {
      const write = writerOf(rows, name, options);
      const isNumber = isNumeric(rows.map((row) => row[name]));
      const cells = rows.map((row) => {
        const [cell, ends] = [row[name], hasInterval(name) ? intervalOf(row, name) : null];
        const value = typeof cell === "number" ? write(cell) : String(cell ?? (isNumber ? "n/a" : ""));
        const mark = isMarked(row, name) ? ` ${MARK}` : "";
        return { value: printable(value), interval: (ends ? ` (${between(ends, write)})` : "") + mark };
      });
      return { head: printable(labelOf(name)), isNumber, cells };
    });
}

/** About how many characters fit across a page. */
const PAGE = 96;

/** The characters that a table needs across, with its intervals beside or under their estimates. */
function widthOf(columns: readonly Column[], isStacked: boolean): number {
  const widths = columns.map(({ head, cells }) => {
    const needs = cells.map(({ value, interval }) => {
      const [own, small] = [Math.min(value.length, 24), 0.85 * interval.length];
      return isStacked ? Math.max(own, small) : own + small;
    });
    return 2 + Math.max(...needs, ...head.split(" ").map((word) => word.length));
  });
  return Math.ceil(widths.reduce((a, b) => a + b));
}

function html(columns: readonly Column[], remark: string): string {
  const isStacked = widthOf(columns, false) > PAGE;
  // An interval has a cell of its own where there is room, so that the estimates line up.
  const isSplit = ({ cells }: Column): boolean => !isStacked && cells.some(({ interval }) => interval);
  const tag = (name: string, isRight: boolean, inside: string, more: string = ""): string =>
    `<${name} style="text-align:${isRight ? "right" : "left"}"${more}>${inside}</${name}>`;
  const head = columns.map((each) =>
    tag("th", each.isNumber && !isSplit(each), escapeMarkup(each.head), isSplit(each) ? ' colspan="2"' : ""),
  );
  const body = columns[0].cells.map((_, at) => {
    const cells = columns.map((each) => {
      const [value, interval] = [each.cells[at].value, each.cells[at].interval.trim()].map(escapeMarkup);
      const small = interval && `<small>${interval}</small>`;
      if (isSplit(each)) return tag("td", true, value) + tag("td", false, small, ' class="interval"');
      return tag("td", each.isNumber, small ? `${value}<br>${small}` : value);
    });
    return `<tr>${cells.join("")}</tr>\n`;
  });
  // The classes keep Jupyter from reading the text between two dollar signs as mathematics.
  const opening = `<table class="tex2jax_ignore mathjax_ignore" style="--across:${widthOf(columns, isStacked)}">`;
  const table = `${opening}\n<thead><tr>${head.join("")}</tr></thead>\n<tbody>\n${body.join("")}</tbody>\n</table>`;
  return remark ? `${table}\n<p><small>${remark}</small></p>` : table;
}

/** What the columns `xLow` and `xHigh` hold. A timeline's, known by its days and games still playing, are a spread. */
function endsOf(names: readonly string[]): string {
  const isTimeline = names.includes("day") && names.includes("playing") && !names.includes("playingLow");
  return isTimeline ? "the 10th to 90th percentiles, around the median" : "95% intervals";
}

/** Tidy rows as a table, in which `x`, `xLow` and `xHigh` are one column: `55.8 (55.6 to 56.0)`. */
export function tableOf(
  rows: readonly Row[],
  options: TableOptions,
  names: readonly string[] = columnsOf(rows),
): Bundle {
  if (rows.length === 0 || names.length === 0) return { "text/plain": "(no rows)" };
  for (const name of [options.percent ?? []].flat()) column(rows, "percent", name);
  if (typeof options.digits === "object")
    Object.keys(options.digits).forEach((name) => column(rows, "digits", name));
  const shown = rows.slice(0, wholeNumber("limit", options.limit ?? 60, 1, 10_000));
  const columns = columnsIn(shown, names, options);
  const remark = [
    shown.length < rows.length && `The first ${decimal(shown.length)} of ${plural(rows.length, "row")}.`,
    columns.some(({ cells }) => cells.some(({ interval }) => interval)) && `In brackets: ${endsOf(names)}.`,
    columns.some(({ cells }) => cells.some(({ interval }) => interval.endsWith(MARK))) &&
      `${MARK} ${LONG_TAIL} The median is safer.`,
  ]
    .filter(Boolean)
    .join(" ");
  const lines = [
    columns.map(({ head }) => head),
    ...shown.map((_, at) => columns.map(({ cells }) => cells[at].value + cells[at].interval)),
  ];
  const align = columns.map(({ isNumber }) => (isNumber ? "r" : "l")).join("");
  return {
    "text/html": html(columns, remark),
    "text/markdown": `${markdownTable(lines, align)}\n\n${remark}`.trimEnd(),
    "text/plain": `${textTable(lines, align)}\n${remark}`.trimEnd(),
  };
}
