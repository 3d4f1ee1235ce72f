import { between, decimal, percent, plural, printable } from "../../../core/format";
import type { Cell } from "../../../core/rows";
import type { Screen } from "../../../core/screen";
import { textTable, wrap } from "../../../core/table";
import { type Interval, LONG_TAIL } from "../../../stats/intervals";
import { estimateCells } from "../../../study/text";
import type { Band } from "../study/band";
import type { MaybeShare, Summary } from "../study/summary";
import type { SweepRow } from "../study/sweep";
import { turnBars } from "../../../study/turn-bars";
import { playerName, seatsShown } from "./words";

const oneDecimal = (value: number | null): string => decimal(value, 1);
/** Student's t over a few long-tailed games can reach below the one turn, or move, that any game takes. */
const lengthEnd = (value: number): string => oneDecimal(Math.max(1, value));
const shareLine = (name: string, { share, ci95 }: MaybeShare): string[] => [
  name,
  percent(share),
  between(ci95, percent),
];

function bars({ histogram, turns, finished, inBand }: Summary, screen: Screen): string {
  const [least, most] = [turns.min ?? 0, turns.p99 ?? 0];
  return turnBars({ weights: histogram, total: finished, least, most, band: inBand }, screen);
}

export function unfinishedNote({ unfinished, blocked, stranded, games, maxTurns }: Summary): string {
  const slow = unfinished - blocked - (stranded?.games ?? 0);
  const causes = [
    ...(blocked > 0 ? [`${decimal(blocked)} on blocked boards`] : []),
    ...(stranded
      ? [
          `${decimal(stranded.games)} with every token stranded, as on square ${stranded.square} (see --overshoot)`,
        ]
      : []),
    ...(slow > 0 ? [`${decimal(slow)} not won within ${plural(maxTurns, "turn")} (--max-turns)`] : []),
  ];
  const effect = "They miss the band, and are left out of the other figures.";
  return `${plural(unfinished, "game")} unfinished (${percent(unfinished / games)}): ${causes.join("; ")}. ${effect}`;
}

export function longTailNote({ turns }: Summary): string {
  const interval = turns.medianCi95 ? ` (95% interval: ${between(turns.medianCi95, decimal)})` : "";
  return `${LONG_TAIL} The median is safer: ${plural(turns.median ?? 0, "turn")}${interval}.`;
}

export function summaryText(summary: Summary, screen: Screen, hasTreasure: boolean = true): string {
  const { games, boards, inBand, turns, winnerRichest, winsBySeat } = summary;
  const { colours, columns } = screen;
  const players = winsBySeat.length;
  const lines = [
    ["", "Estimate", "95% interval"].map(colours.bold),
    shareLine(`Takes ${decimal(inBand.from)} to ${decimal(inBand.to)} turns`, inBand),
  ];
  if (summary.finished > 0) {
    const mark = turns.longTail ? " *" : "";
    lines.push(["Mean turns", oneDecimal(turns.mean), between(turns.ci95, lengthEnd) + mark]);
    lines.push([
      "Mean moves",
      oneDecimal(summary.movesPerGame.mean),
      between(summary.movesPerGame.ci95, lengthEnd) + mark,
    ]);
  }
  if (summary.finished > 0 && players > 1) {
    for (const seat of seatsShown(players)) {
      lines.push(
        shareLine(`${playerName(seat)} wins`, {
          share: winsBySeat[seat],
          ci95: summary.winsBySeatCi95[seat],
        }),
      );
    }
  }
  if (summary.finished > 0 && players > 1 && hasTreasure) {
    lines.push(
      shareLine("Winner is richest alone", winnerRichest.sole),
      shareLine("Winner is tied for richest", winnerRichest.tied),
    );
    lines.push(["Richest by chance (1/k)", percent(1 / players)]);
  }
  const where =
    boards === 1 ? "one board; the intervals are for that board alone" : `${decimal(boards)} random boards`;
  const spread = `Turns: least ${decimal(turns.min)}, median ${decimal(turns.median)}, 90% by ${decimal(turns.p90)}, 99% by ${decimal(turns.p99)}, most ${decimal(turns.max)}; sd ${oneDecimal(turns.sd)}`;
  return [
    `Seed: ${printable(summary.seed)}\n${wrap(`${plural(games, "game")} on ${where}`, columns)}`,
    textTable(lines, "lrl"),
    ...(turns.longTail ? [colours.yellow(wrap(`* ${longTailNote(summary)}`, columns))] : []),
    ...(summary.finished > 0 ? [bars(summary, screen), wrap(spread, columns)] : []),
    ...(summary.unfinished > 0 ? [colours.yellow(wrap(unfinishedNote(summary), columns))] : []),
  ].join("\n\n");
}

/** The main columns of a sweep, each estimate with the wider side of its 95% interval. */
export function sweepText(
  rows: readonly SweepRow[],
  varied: readonly string[],
  [from, to]: Band,
  { colours, columns }: Screen,
  measures: readonly string[] = [],
): string {
  // With no pots, every winner is tied with the others on nothing.
  const hasTreasure = rows.some((row) => (row.tiedRichest ?? 1) < 1);
  const measured = measures.map((name) => estimateCells(rows, name));
  const estimate = (row: SweepRow, name: "inBand" | "turns" | "soleRichest", scale: number): string => {
    const value = row[name];
    const ends = [row[`${name}Low`], row[`${name}High`]] as Interval | [null, null];
    if (value === null || ends[0] === null) return oneDecimal(value && value * scale);
    return `${oneDecimal(value * scale)} ±${oneDecimal(scale * Math.max(value - ends[0], ends[1] - value))}`;
  };
  const median = ({ median, medianLow = null, medianHigh = null, longTail }: SweepRow): string =>
    decimal(median) +
    (longTail && medianLow !== null ? ` (${decimal(medianLow)} to ${decimal(medianHigh)})` : "");
  const line = (row: SweepRow, at: number): string[] => [
    ...varied.map((name) => printable(String(row[name] as Cell))),
    estimate(row, "inBand", 100),
    (row.longTail ? "* " : "") + estimate(row, "turns", 1),
    median(row),
    ...(hasTreasure ? [estimate(row, "soleRichest", 100)] : []),
    decimal(row.unfinished),
    ...measured.map((cells) => cells[at]),
  ];
  const head = [
    ...varied.map(printable),
    "In band %",
    "Mean turns",
    "Median",
    ...(hasTreasure ? ["Sole richest %"] : []),
    "Unfinished",
    ...measures.map(printable),
  ];
  const heading = `Seed: ${printable(rows[0].seed)}\n${plural(rows[0].games, "game")} in each row; the band is ${decimal(from)} to ${decimal(to)} turns; ± covers the 95% interval`;
  const warning = `* ${LONG_TAIL} The median is safer; its 95% interval is in brackets.`;
  return [
    heading,
    textTable([head.map(colours.bold), ...rows.map(line)], "r"),
    ...(rows.some((row) => row.longTail) ? [colours.yellow(wrap(warning, columns))] : []),
  ].join("\n\n");
}
