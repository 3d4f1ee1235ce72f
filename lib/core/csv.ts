import { unparse } from "papaparse";
import { type Cell, columnsOf, type Row } from "./rows";

const ROWS_IN_PIECE = 1_000;

/** Lines of CSV with no header. Text that a spreadsheet would run as a formula gets a leading apostrophe. */
export function csvLines(lines: readonly (readonly Cell[])[], delimiter: string = ","): string {
  if (lines.length === 0) return "";
  return `${unparse(lines as Cell[][], { delimiter, newline: "\n", escapeFormulae: /^[=+\-@\t\r]/ })}\n`;
}

/** CSV with a header, some lines at a time, so that a caller can pause within a long table. */
export function* csvInPieces(rows: readonly Row[]): Generator<string> {
  const columns = columnsOf(rows);
  yield csvLines([columns]);
  for (let from = 0; from < rows.length; from += ROWS_IN_PIECE) {
    const piece = rows.slice(from, from + ROWS_IN_PIECE);
    yield csvLines(piece.map((row) => columns.map((column) => row[column] ?? null)));
  }
}

export function toCsv(rows: readonly Row[]): string {
  return [...csvInPieces(rows)].join("");
}
