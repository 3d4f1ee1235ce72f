import { decimal, percent, plural, printable, quoted } from "../../../core/format";
import type { Screen } from "../../../core/screen";
import { textTable, wrap } from "../../../core/table";
import type { WithMeasures } from "../../../study/tally";
import { measuresText } from "../../../study/text";
import type { HeadToHeadRow, Tournament } from "../study/ranking";

/** With more gladiators than this, every pair would fill screens, so only neighbours in the ranking are shown. */
const MOST_FOR_EVERY_PAIR = 5;

function estimateText(
  value: number | null,
  low: number | null,
  high: number | null,
  write: (figure: number) => string,
): string {
  if (value === null) return "n/a";
  return low === null || high === null ? write(value) : `${write(value)} (${write(low)} to ${write(high)})`;
}

const share = (figure: number): string => percent(figure, 0);

function rankingTable({ ranking }: Tournament): string {
  const lines = ranking.map((row) => [
    String(row.rank),
    printable(row.gladiator),
    estimateText(row.finishRate, row.finishRateLow, row.finishRateHigh, share),
    estimateText(row.ratio, row.ratioLow, row.ratioHigh, (figure) => decimal(figure, 2)),
    decimal(row.soleWins + row.sharedWins),
    decimal(row.faults),
  ]);
  return textTable([["Rank", "Gladiator", "Finished", "Turns ÷ par", "Wins", "Faults"], ...lines], "rlllr");
}

function headToHeadTable({ ranking, headToHead }: Tournament): string {
  const names = ranking.map(({ gladiator }) => gladiator);
  const isShown = ({ gladiator, opponent }: HeadToHeadRow): boolean => {
    const gap = names.indexOf(opponent) - names.indexOf(gladiator);
    return names.length > MOST_FOR_EVERY_PAIR ? gap === 1 : gap > 0;
  };
  const lines = headToHead
    .filter(isShown)
    .map((row) => [
      `${printable(row.gladiator)} v ${printable(row.opponent)}`,
      ...[row.wins, row.ties, row.losses].map((count) => decimal(count)),
      estimateText(row.ahead, row.aheadLow, row.aheadHigh, share),
    ]);
  return textTable([["Head to head", "Won", "Tied", "Lost", "Won, of those not tied"], ...lines], "lrrrl");
}

export function tournamentText(tournament: WithMeasures<Tournament, string>, screen: Screen): string {
  const { columns, colours } = screen;
  const { seed, matches, par, ranking, faults, measures } = tournament;
  const title = `${plural(matches, "match", "matches")}, seed ${quoted(seed)}. Mean par is ${decimal(par, 1)} turns.`;
  const note =
    "Brackets hold 95% intervals. Turns ÷ par is over the matches that a gladiator finished. Wins include shared ones.";
  const faultLines = faults.map(({ gladiator, match, turn, reason }) =>
    colours.red(
      wrap(printable(`${gladiator} first faulted in match ${match}, turn ${turn}: ${reason}`), columns, "  "),
    ),
  );
  return [
    colours.bold(title),
    rankingTable(tournament),
    ranking.length > 1 && headToHeadTable(tournament),
    measures && measuresText(measures, screen),
    faultLines.join("\n"),
    colours.dim(wrap(note, columns)),
  ]
    .filter(Boolean)
    .join("\n\n");
}
