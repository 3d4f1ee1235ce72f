import { between, decimal, ordinal, percent, plural, printable } from "../../../core/format";
import { type Screen, warningText } from "../../../core/screen";
import { textTable, wrap } from "../../../core/table";
import type { DieSpec } from "../dice";
import { type Confirmed, isOutOfReach } from "../tune/confirm";
import type { Tuning } from "../tune/tune";
import { roughSearchNote } from "./rough-search";
import { type Column, tableLines } from "./terminal-text";

type AnyTuning = Tuning<DieSpec>;
type NamedFigures = Confirmed & { readonly name: string };

const YOURS_IS_BETTER =
  "Your own config does better. Either it lies outside the bounds (--bound), or the budget is too small (--budget).";

function figuresTable(rows: readonly NamedFigures[], screen: Screen): string {
  const columns: Column<NamedFigures>[] = [
    { head: "", cell: ({ name }) => name },
    { head: "In band", cell: ({ inBand }) => percent(inBand.share) },
    { head: "95% interval", cell: ({ inBand }) => between(inBand.ci95, percent) },
    { head: "Median", cell: ({ turns }) => decimal(turns.median) },
    { head: "No change", cell: ({ noChange }) => percent(noChange) },
    { head: "Games", cell: ({ games }) => decimal(games) },
    {
      head: "Unfinished",
      cell: ({ unfinished }) => decimal(unfinished),
      isHidden: rows.every((row) => row.unfinished === 0),
    },
  ];
  return textTable(tableLines(rows, columns, screen), "lr");
}

/** `Best`, `2nd`, `3rd`. */
function rankOf(finalist: number): string {
  return finalist === 0 ? "Best" : ordinal(finalist + 1);
}

/** Each number that was free to change, with its value in each config. */
function valuesTable({ bounds, original, finalists }: AnyTuning, { colours }: Screen): string {
  const lines = Object.entries(bounds).map(([name, ends]) => [
    printable(name),
    ends.join(".."),
    ...[original, ...finalists].map(({ values }) => String(values[name])),
  ]);
  if (lines.length === 0) return "No number was free to change. Free some with --bound.";
  const head = ["", "Searched", "Yours", ...finalists.map((_, at) => rankOf(at))];
  return textTable([head.map(colours.bold), ...lines], "lr");
}

function advice({ turns, band, games, unfinished }: AnyTuning): string {
  if (turns.median === null || 2 * unfinished > games)
    return "Most do not end. Try a larger die or a smaller board";
  const median = `Its median game takes ${plural(turns.median, "turn")}`;
  if (turns.median > band.to) return `${median}, which is too long. Try a smaller board, a larger die`;
  if (turns.median < band.from) return `${median}, which is too short. Try a larger board, another die`;
  return `${median}, but games vary too much. Try a wider band, more players, another board size`;
}

function verdict(tuning: AnyTuning, screen: Screen): string {
  const { inBand, bestBoard, outOfReach } = tuning;
  const board = bestBoard ? `, and its best board ${percent(bestBoard.inBand.share)}` : "";
  if (!outOfReach) {
    return wrap(
      `The best config puts ${percent(inBand.share)} of games in the band${board}.`,
      screen.columns,
    );
  }
  const where = bestBoard && !isOutOfReach(bestBoard.inBand.share) ? " on random boards" : "";
  const found = `the best config found puts only ${percent(inBand.share)} of games in it${board}`;
  const text = `The band is out of reach${where}: ${found}. ${advice(tuning)}, or wider bounds (--bound).`;
  return warningText(text, screen);
}

export function tuningText(tuning: AnyTuning, screen: Screen): string {
  const { seed, size, players, band, search, finalists, original, bestBoard } = tuning;
  const rows = [
    { ...original, name: "Your config" },
    ...finalists.map((each, at) => ({ ...each, name: `${rankOf(at)} config` })),
    ...(bestBoard ? [{ ...bestBoard, name: "Best board" }] : []),
  ];
  const hadChoice = Object.keys(tuning.bounds).length > 0;
  const goal = `${decimal(band.from)} to ${decimal(band.to)} turns, ${size} × ${size} board, ${plural(players, "player")}`;
  const tried =
    plural(search.configs, "config") + (bestBoard ? ` and ${plural(search.boards, "board")}` : "");
  return [
    `Seed: ${printable(seed)}\nGoal: ${goal}\nTried ${tried} in ${plural(search.games, "game")}`,
    verdict(tuning, screen),
    ...(hadChoice ? roughSearchNote(tuning, "configs", screen) : []),
    ...(original.inBand.ci95[0] > tuning.inBand.ci95[1] ? [wrap(YOURS_IS_BETTER, screen.columns)] : []),
    figuresTable(rows, screen),
    wrap(
      "These are fresh games, played after the ranking. No change is the share of moves that do nothing.",
      screen.columns,
    ),
    valuesTable(tuning, screen),
    tuning.config.trimEnd().split("\n").map(printable).join("\n"),
  ].join("\n\n");
}
