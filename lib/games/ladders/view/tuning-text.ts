import { between, decimal, ordinal, percent, plural, printable } from "../../../core/format";
import type { Screen } from "../../../core/screen";
import { textTable, wrap } from "../../../core/table";
import type { DieSpec } from "../dice";
import type { Confirmed } from "../tune/confirm";
import type { TunedConfig, Tuning } from "../tune/tune";

type AnyTuning = Tuning<DieSpec>;
type Named<Entry> = readonly [name: string, entry: Entry];

const NO_BETTER =
  "Your own config does better. Either it lies outside the bounds (--bound), or the budget is too small (--budget).";

function figures(entries: readonly Named<Confirmed>[], { colours }: Screen): string {
  const hasUnfinished = entries.some(([, { unfinished }]) => unfinished > 0);
  const head = ["", "In band", "95% interval", "Median", "No change", "Games", "Unfinished"];
  const lines = entries.map(([name, { inBand, turns, noChange, games, unfinished }]) => [
    name,
    percent(inBand.share),
    between(inBand.ci95, percent),
    decimal(turns.median),
    percent(noChange),
    decimal(games),
    decimal(unfinished),
  ]);
  const shown = [head.map(colours.bold), ...lines].map((line) => (hasUnfinished ? line : line.slice(0, -1)));
  return textTable(shown, "lr");
}

function numbers(
  entries: readonly Named<TunedConfig<DieSpec>>[],
  { bounds }: AnyTuning,
  { colours }: Screen,
): string {
  const lines = Object.entries(bounds).map(([name, ends]) => [
    printable(name),
    ends.join(".."),
    ...entries.map(([, { values }]) => String(values[name])),
  ]);
  if (lines.length === 0) return "No number was free to change. Free some with --bound.";
  const head = ["", "Searched", ...entries.map(([name]) => name.split(" ")[0].replace("Your", "Yours"))];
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

function verdict(tuning: AnyTuning, { colours, columns }: Screen): string {
  const { inBand, bestBoard, outOfReach } = tuning;
  const board = bestBoard ? `, and its best board ${percent(bestBoard.inBand.share)}` : "";
  if (!outOfReach) {
    return wrap(`The best config puts ${percent(inBand.share)} of games in the band${board}.`, columns);
  }
  const where = bestBoard && bestBoard.inBand.share >= 0.5 ? " on random boards" : "";
  const found = `the best config found puts only ${percent(inBand.share)} of games in it${board}`;
  const text = `The band is out of reach${where}: ${found}. ${advice(tuning)}, or wider bounds (--bound).`;
  return colours.yellow(wrap(text, columns));
}

/** A search with fewer games than this is rough. By default, only that of a large board is. */
const THOROUGH_BUDGET = 200_000;

/** A rough search that ends on a low share may only have missed a better config. */
function roughNote({ inBand, search, bounds }: AnyTuning, { columns }: Screen): string[] {
  if (search.budget >= THOROUGH_BUDGET || inBand.share >= 0.9 || Object.keys(bounds).length === 0) return [];
  const rough = `This search was rough, with a budget of only ${plural(search.budget, "game")}`;
  return [wrap(`${rough}, so it may have missed better configs. Give it more with --budget.`, columns)];
}

export function tuningText(tuning: AnyTuning, screen: Screen): string {
  const { seed, size, players, band, search, finalists, original, bestBoard } = tuning;
  const configs: Named<TunedConfig<DieSpec>>[] = [
    ["Your config", original],
    ...finalists.map((each, at): Named<TunedConfig<DieSpec>> => [
      `${at > 0 ? ordinal(at + 1) : "Best"} config`,
      each,
    ]),
  ];
  const goal = `${decimal(band.from)} to ${decimal(band.to)} turns, ${size} × ${size} board, ${plural(players, "player")}`;
  const tried =
    plural(search.configs, "config") + (bestBoard ? ` and ${plural(search.boards, "board")}` : "");
  return [
    `Seed: ${printable(seed)}\nGoal: ${goal}\nTried ${tried} in ${plural(search.games, "game")}`,
    verdict(tuning, screen),
    ...roughNote(tuning, screen),
    ...(original.inBand.ci95[0] > tuning.inBand.ci95[1] ? [wrap(NO_BETTER, screen.columns)] : []),
    figures(bestBoard ? [...configs, ["Best board", bestBoard]] : configs, screen),
    wrap(
      "These are fresh games, played after the ranking. No change is the share of moves that do nothing.",
      screen.columns,
    ),
    numbers(configs, tuning, screen),
    tuning.config.trimEnd().split("\n").map(printable).join("\n"),
  ].join("\n\n");
}
