import { unparse } from "papaparse";
import { type Cell, columnsOf, type Row } from "./rows";

/** Lines of CSV with no header. Text that a spreadsheet would run as a formula gets a leading apostrophe. */
export function csvLines(lines: readonly (readonly Cell[])[], delimiter: string = ","): string {
  if (lines.length === 0) return "";
  return `${unparse(lines as Cell[][], { delimiter, newline: "\n", escapeFormulae: /^[=+\-@\t\r]/ })}\n`;
}

export function toCsv(rows: readonly Row[]): string {
  const columns = columnsOf(rows);
  return csvLines([columns, ...rows.map((row) => columns.map((column) => row[column] ?? null))]);
}
