import { decimal, plural, printable } from "../../../core/format";
import { type Screen, warningText } from "../../../core/screen";
import { textTable } from "../../../core/table";
import { LONG_TAIL } from "../../../stats/intervals";
import { estimateCells } from "../../../study/text";
import type { Plan } from "../study/plan";
import type { SweepRow } from "../study/sweep";
import { hasTreasureToCompare } from "./richest";
import { type Column, tableLines } from "./terminal-text";

const LONG_TAIL_NOTE = `* ${LONG_TAIL} The median is safer; its 95% interval is in brackets.`;

/** `52.4 ±1.0`, with the wider side of the 95% interval. A `scale` of 100 makes a share a percentage. */
function estimateCell(row: SweepRow, name: "inBand" | "turns" | "soleRichest", scale: number): string {
  const [value, low, high] = [row[name], row[`${name}Low`], row[`${name}High`]];
  if (value === null) return decimal(null);
  const text = decimal(scale * value, 1);
  return low === null || high === null
    ? text
    : `${text} ±${decimal(scale * Math.max(value - low, high - value), 1)}`;
}

function medianCell({ median, medianLow = null, medianHigh = null, longTail }: SweepRow): string {
  const interval = longTail && medianLow !== null ? ` (${decimal(medianLow)} to ${decimal(medianHigh)})` : "";
  return decimal(median) + interval;
}

/** The main columns of a sweep. `plans` are those that the rows came from. */
export function sweepText(
  rows: readonly SweepRow[],
  varied: readonly string[],
  plans: readonly Plan[],
  screen: Screen,
): string {
  const { band, measures } = plans[0];
  const columns: Column<SweepRow>[] = [
    ...varied.map((name) => ({
      head: printable(name),
      cell: (row: SweepRow) => printable(String(row[name])),
    })),
    { head: "In band %", cell: (row) => estimateCell(row, "inBand", 100) },
    { head: "Mean turns", cell: (row) => (row.longTail ? "* " : "") + estimateCell(row, "turns", 1) },
    { head: "Median", cell: medianCell },
    {
      head: "Sole richest %",
      cell: (row) => estimateCell(row, "soleRichest", 100),
      isHidden: !plans.some(({ setup }) => hasTreasureToCompare(setup)),
    },
    { head: "Unfinished", cell: (row) => decimal(row.unfinished) },
    ...Object.keys(measures).map((name): Column<SweepRow> => {
      const cells = estimateCells(rows, name);
      return { head: printable(name), cell: (_, at) => cells[at] };
    }),
  ];
  const about = `${plural(rows[0].games, "game")} in each row; the band is ${decimal(band[0])} to ${decimal(band[1])} turns`;
  return [
    `Seed: ${printable(rows[0].seed)}\n${about}; ± covers the 95% interval`,
    textTable(tableLines(rows, columns, screen), "r"),
    ...(rows.some((row) => row.longTail) ? [warningText(LONG_TAIL_NOTE, screen)] : []),
  ].join("\n\n");
}
