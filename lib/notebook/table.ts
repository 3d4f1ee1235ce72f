import { intervalOf, isNumeric } from "../charts/columns";
import { digitsFor, labelOf } from "../charts/text";
import { wholeNumber } from "../core/check";
import { between, decimal, percent, plural, printable } from "../core/format";
import { columnsOf, type Row } from "../core/rows";
import { textTable } from "../core/table";
import { column } from "../core/tidy";
import { LONG_TAIL } from "../stats/intervals";
import type { Bundle } from "./display";
import { longTailsIn } from "./long-tail";
import { markdownTable } from "./markdown";
import { type Column, tableHtml } from "./table-html";

export interface TableOptions {
  /** Decimals, for every column that has fractions or as `{ column: decimals }`. By default, what the data bears. */
  readonly digits?: number | Readonly<Record<string, number>>;
  /** Columns that hold shares, to be written as percentages. */
  readonly percent?: string | readonly string[];
  /** The most rows to show; 60 by default. A saved CSV has them all. */
  readonly limit?: number;
}

/** Beside a mean with a long tail. A star would start a list or italics in Markdown. */
const MARK = "†";

function medianAboveZero(values: number[]): number | undefined {
  const rising = values.filter((value) => value > 0).sort((a, b) => a - b);
  return rising[rising.length >> 1];
}

/** As many decimals as the intervals can tell apart, or else three significant digits; never zeros that say nothing. */
function usualDigits(values: number[], widths: number[]): number {
  const width = medianAboveZero(widths);
  if (width !== undefined) return Math.max(0, digitsFor(width / 2.5) - 2, Math.min(1, digitsFor(width) - 1));
  const enough = digitsFor(medianAboveZero(values.map(Math.abs)) ?? 0);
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

/** A column `percentiles`, such as "10th to 90th", says that `xLow` and `xHigh` are a spread and no interval. */
function percentilesIn(rows: readonly Row[]): string | undefined {
  return rows.map(({ percentiles }) => String(percentiles)).find((text) => /^\d+\w\w to \d+\w\w$/.test(text));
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
  const percentiles = names.some((name) => name.endsWith("Low")) && percentilesIn(shown);
  const ends = percentiles ? `the ${percentiles} percentiles, around the median` : "95% intervals";
  const columns = columnsIn(
    shown,
    names.filter((name) => !percentiles || name !== "percentiles"),
    options,
  );
  const remark = [
    shown.length < rows.length && `The first ${decimal(shown.length)} of ${plural(rows.length, "row")}.`,
    columns.some(({ cells }) => cells.some(({ interval }) => interval)) && `In brackets: ${ends}.`,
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
    "text/html": tableHtml(columns, remark),
    "text/markdown": `${markdownTable(lines, align)}\n\n${remark}`.trimEnd(),
    "text/plain": `${textTable(lines, align)}\n${remark}`.trimEnd(),
  };
}
