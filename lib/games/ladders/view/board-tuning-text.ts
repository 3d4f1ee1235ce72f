import { between, decimal, percent, plural, printable } from "../../../core/format";
import { type Screen, warningText } from "../../../core/screen";
import { textTable, wrap } from "../../../core/table";
import type { BoardFigures, BoardTuning } from "../tune/own-board/tune";
import { roughSearchNote } from "./rough-search";
import { type Column, tableLines } from "./terminal-text";

function advice(
  { turns: { median }, finished, band, changes, mostChanges }: BoardTuning,
  isDefaultBand: boolean,
): string {
  const mostGamesEnd = (finished ?? 1) >= 0.5;
  if (isDefaultBand && mostGamesEnd) return "Choose another with --turns.";
  const more = changes.length === mostChanges ? "more --changes, " : "";
  if (median === null || !mostGamesEnd)
    return `Most games do not end. Try ${more}another die or other rules.`;
  const length = `The median game takes ${plural(median, "turn")}`;
  if (median > band.to) return `${length}, which is too long. Try ${more}a larger die or more players.`;
  if (median < band.from) return `${length}, which is too short. Try ${more}a smaller die or fewer players.`;
  return `${length}, but games vary too much. Try ${more}a wider band or more players.`;
}

/** The default band is the course's, and few boards of one's own are meant for it. */
function defaultBandNote({ band, original }: BoardTuning): string {
  const { median } = original.turns;
  const note = `${decimal(band.from)} to ${decimal(band.to)} turns is the default band. Give your own with --turns FROM..TO.`;
  if (median === null || median < 2) return note;
  const shorter = `--turns 1..${Math.floor(0.75 * median)}`;
  return `${note} Your board's median game takes ${plural(median, "turn")}, so to shorten it, try ${shorter}.`;
}

function verdict(tuning: BoardTuning, screen: Screen, isDefaultBand: boolean): string {
  const { changes, inBand, original, outOfReach } = tuning;
  const [now, before] = [inBand.share, original.inBand.share].map((share) => percent(share));
  const found =
    changes.length === 0
      ? `Your board puts ${now} of games in the band, and no change was found that is worth making.`
      : `With ${plural(changes.length, "change")}, ${now} of games are in the band, against ${before} on your board.`;
  const isUnproven = changes.length > 0 && inBand.ci95[0] <= original.inBand.ci95[1];
  const warnings = [
    ...(outOfReach
      ? [`That is less than half, so the band is out of reach. ${advice(tuning, isDefaultBand)}`]
      : []),
    ...(isUnproven
      ? ["These games do not show that the changes help. Try more --games, or a larger --budget."]
      : []),
  ];
  return [wrap(found, screen.columns), ...warnings.map((text) => warningText(text, screen))].join("\n");
}

function figures({ exact, original, changes }: BoardTuning, screen: Screen): string {
  const rows = [{ ...original, text: "Your board" }, ...changes];
  const columns: Column<BoardFigures & { text: string }>[] = [
    { head: "", cell: ({ text }) => printable(text) },
    { head: "In band", cell: ({ inBand }) => percent(inBand.share) },
    { head: "95% interval", cell: ({ inBand }) => between(inBand.ci95, percent), isHidden: exact },
    { head: "Mean", cell: ({ turns }) => decimal(turns.mean, 1) },
    { head: "Median", cell: ({ turns }) => decimal(turns.median) },
    { head: "90% by", cell: ({ turns }) => decimal(turns.p90) },
    { head: "Games", cell: ({ games }) => decimal(games), isHidden: exact },
    {
      head: "Ends",
      cell: ({ finished }) => percent(finished),
      isHidden: rows.every((row) => row.finished === 1),
    },
  ];
  return textTable(tableLines(rows, columns, screen), "lr");
}

export function boardTuningText(tuning: BoardTuning, screen: Screen, isDefaultBand: boolean = false): string {
  const { seed, band, players, mostChanges, search, exact, changes } = tuning;
  const goal = `${decimal(band.from)} to ${decimal(band.to)} turns, ${plural(players, "player")}, at most ${plural(mostChanges, "change")}`;
  const source = exact
    ? "These figures are exact."
    : "This game cannot be solved, so these are fresh games, played after the search.";
  const order = changes.length > 1 ? " Each row includes the changes above it, so you may stop at any." : "";
  return [
    `Seed: ${printable(seed)}\nGoal: ${goal}\nTried ${plural(search.boards, "board")}`,
    ...(isDefaultBand ? [wrap(defaultBandNote(tuning), screen.columns)] : []),
    verdict(tuning, screen, isDefaultBand),
    ...roughSearchNote(tuning, "changes", screen),
    figures(tuning, screen),
    wrap(source + order, screen.columns),
  ].join("\n\n");
}
