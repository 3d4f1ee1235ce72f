import { between, decimal, percent, plural, printable } from "../../../core/format";
import { type Screen, warningText } from "../../../core/screen";
import { textTable, wrap } from "../../../core/table";
import { type Interval, LONG_TAIL } from "../../../stats/intervals";
import { turnBars } from "../../../study/turn-bars";
import type { MaybeShare, Summary } from "../study/summary";
import { playerName, seatsShown } from "./words";

/** The interval of a mean length. With few games it can reach below 1, which no game does, so it is cut there. */
export function lengthInterval(ci95: Interval | null): string {
  return between(ci95, (end) => decimal(Math.max(1, end), 1));
}

function shareLine(name: string, { share, ci95 }: MaybeShare): string[] {
  return [name, percent(share), between(ci95, percent)];
}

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

/** The lengths of the finished games, as `7, median 32, 90% by 70, …`. It follows the word "least". */
export function spreadWords({ turns: { min, median, p90, p99, max } }: Summary): string {
  return `${decimal(min)}, median ${decimal(median)}, 90% by ${decimal(p90)}, 99% by ${decimal(p99)}, most ${decimal(max)}`;
}

function meanLines({ turns, movesPerGame }: Summary): string[][] {
  const mark = turns.longTail ? " *" : "";
  return [
    ["Mean turns", decimal(turns.mean, 1), lengthInterval(turns.ci95) + mark],
    ["Mean moves", decimal(movesPerGame.mean, 1), lengthInterval(movesPerGame.ci95) + mark],
  ];
}

function seatLines({ winsBySeat, winsBySeatCi95 }: Summary): string[][] {
  return seatsShown(winsBySeat.length).map((seat) =>
    shareLine(`${playerName(seat)} wins`, { share: winsBySeat[seat], ci95: winsBySeatCi95[seat] }),
  );
}

function treasureLines({ winnerRichest, winsBySeat }: Summary): string[][] {
  return [
    shareLine("Winner is richest alone", winnerRichest.sole),
    shareLine("Winner is tied for richest", winnerRichest.tied),
    ["Richest by chance (1/k)", percent(1 / winsBySeat.length)],
  ];
}

function estimatesTable(summary: Summary, { colours }: Screen, showsTreasure: boolean): string {
  const { inBand, finished, winsBySeat } = summary;
  const lines = [
    ["", "Estimate", "95% interval"].map(colours.bold),
    shareLine(`Takes ${decimal(inBand.from)} to ${decimal(inBand.to)} turns`, inBand),
  ];
  if (finished > 0) {
    lines.push(...meanLines(summary));
    if (winsBySeat.length > 1) lines.push(...seatLines(summary));
    if (showsTreasure) lines.push(...treasureLines(summary));
  }
  return textTable(lines, "lrl");
}

export function summaryText(summary: Summary, screen: Screen, showsTreasure: boolean): string {
  const { games, boards, turns } = summary;
  const { columns } = screen;
  const where =
    boards === 1 ? "one board; the intervals are for that board alone" : `${decimal(boards)} random boards`;
  const spread = `Turns: least ${spreadWords(summary)}; sd ${decimal(turns.sd, 1)}`;
  return [
    `Seed: ${printable(summary.seed)}\n${wrap(`${plural(games, "game")} on ${where}`, columns)}`,
    estimatesTable(summary, screen, showsTreasure),
    ...(turns.longTail ? [warningText(`* ${longTailNote(summary)}`, screen)] : []),
    ...(summary.finished > 0 ? [bars(summary, screen), wrap(spread, columns)] : []),
    ...(summary.unfinished > 0 ? [warningText(unfinishedNote(summary), screen)] : []),
  ].join("\n\n");
}
