import { between, decimal, percent, plural, printable } from "../../../core/format";
import type { Screen } from "../../../core/screen";
import { textTable, wrap } from "../../../core/table";
import type { BoardFigures, BoardTuning } from "../tune/own-board/tune";

function advice({ turns: { median }, finished, band, changes, mostChanges }: BoardTuning): string {
  const more = changes.length === mostChanges ? "more --changes, " : "";
  if (median === null || (finished ?? 1) < 0.5)
    return `Most games do not end. Try ${more}another die or other rules.`;
  const length = `The median game takes ${plural(median, "turn")}`;
  if (median > band.to) return `${length}, which is too long. Try ${more}a larger die or more players.`;
  if (median < band.from) return `${length}, which is too short. Try ${more}a smaller die or fewer players.`;
  return `${length}, but games vary too much. Try ${more}a wider band or more players.`;
}

function verdict(tuning: BoardTuning, { colours, columns }: Screen): string {
  const { changes, inBand, original, outOfReach } = tuning;
  const [now, before] = [inBand.share, original.inBand.share].map((share) => percent(share));
  const found =
    changes.length === 0
      ? `Your board puts ${now} of games in the band, and no change was found that is worth making.`
      : `With ${plural(changes.length, "change")}, ${now} of games are in the band, against ${before} on your board.`;
  const isUnproven = changes.length > 0 && inBand.ci95[0] <= original.inBand.ci95[1];
  const warnings = [
    ...(outOfReach ? [`That is less than half, so the band is out of reach. ${advice(tuning)}`] : []),
    ...(isUnproven
      ? ["These games do not show that the changes help. Try more --games, or a larger --budget."]
      : []),
  ];
  return [wrap(found, columns), ...warnings.map((text) => colours.yellow(wrap(text, columns)))].join("\n");
}

function figures({ exact, original, changes }: BoardTuning, { colours }: Screen): string {
  const rows = [{ ...original, text: "Your board" }, ...changes];
  const all: [head: string, isShown: boolean, cell: (row: BoardFigures) => string][] = [
    ["In band", true, ({ inBand }) => percent(inBand.share)],
    ["95% interval", !exact, ({ inBand }) => between(inBand.ci95, percent)],
    ["Mean", true, ({ turns }) => decimal(turns.mean, 1)],
    ["Median", true, ({ turns }) => decimal(turns.median)],
    ["90% by", true, ({ turns }) => decimal(turns.p90)],
    ["Games", !exact, ({ games }) => decimal(games)],
    ["Ends", rows.some(({ finished }) => finished !== 1), ({ finished }) => percent(finished)],
  ];
  const columns = all.filter(([, isShown]) => isShown);
  const lines = rows.map((row) => [printable(row.text), ...columns.map(([, , cell]) => cell(row))]);
  return textTable([["", ...columns.map(([head]) => colours.bold(head))], ...lines], "lr");
}

export function boardTuningText(tuning: BoardTuning, screen: Screen): string {
  const { seed, band, players, mostChanges, search, exact, changes } = tuning;
  const goal = `${decimal(band.from)} to ${decimal(band.to)} turns, ${plural(players, "player")}, at most ${plural(mostChanges, "change")}`;
  const source = exact
    ? "These figures are exact."
    : "This game cannot be solved, so these are fresh games, played after the search.";
  const order = changes.length > 1 ? " Each row includes the changes above it, so you may stop at any." : "";
  return [
    `Seed: ${printable(seed)}\nGoal: ${goal}\nTried ${plural(search.boards, "board")}`,
    verdict(tuning, screen),
    figures(tuning, screen),
    wrap(source + order, screen.columns),
  ].join("\n\n");
}
