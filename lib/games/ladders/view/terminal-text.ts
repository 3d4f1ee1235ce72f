// The tables that the text views share.
import type { Screen } from "../../../core/screen";

export interface Column<Row> {
  readonly head: string;
  readonly cell: (row: Row, at: number) => string;
  readonly isHidden?: boolean;
}

/** The cells for `textTable`: a line of heads, and then a line for each row. */
export function tableLines<Row>(
  rows: readonly Row[],
  columns: readonly Column<Row>[],
  { colours }: Screen,
): string[][] {
  const shown = columns.filter((column) => !column.isHidden);
  return [
    shown.map(({ head }) => colours.bold(head)),
    ...rows.map((row, at) => shown.map(({ cell }) => cell(row, at))),
  ];
}
