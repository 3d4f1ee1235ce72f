import { between, decimal, percent, plural, printable } from "../../../core/format";
import { type Screen, warningText } from "../../../core/screen";
import { pad, textTable, widthOf, wrap } from "../../../core/table";
import type { EffectRow, Effects } from "../effects/effects";
import { type Column, tableLines } from "./terminal-text";

const BAR_WIDTH = 12;

/** `+19.77`. A change that rounds to nothing has no sign. */
export function signedTurns(change: number | null, digits: number): string {
  return decimal(change, digits).replace(/^(?=[\d,.]*[1-9])/, "+");
}

export function largestChange(rows: readonly EffectRow[]): number {
  return rows.reduce((most, { change }) => Math.max(most, Math.abs(change ?? 0)), 0);
}

/** Where the figures come from, and the game on the whole board. */
export function effectsHeading({ exact, turns, finished, players, games }: Effects): string {
  const who = plural(players, "player");
  const method = exact
    ? `Exact for ${who}.`
    : `Estimated for ${who}, from ${plural(games ?? 0, "game")} with and without each.`;
  if (finished === 0) return `${method} On the whole board, no game ends.`;
  if (turns === null) return `${method} The game is too slow for its mean to be had.`;
  const some = finished === 1 ? "a game takes" : `${percent(finished)} of games end, and they take`;
  return `${method} On the whole board, ${some} ${decimal(turns, exact ? 4 : 1)} turns on average.`;
}

/** What the reader must know if some games do not end. */
export function effectsWarnings({ exact, rows, finished }: Effects): string[] {
  const needed = finished === 0 ? [] : rows.filter((row) => row.finished === 0);
  const isPartial = (share: number | null): boolean => share !== null && share > 0 && share < 1;
  return [
    ...needed.map(({ name }) => `Without ${printable(name)}, no game ${exact ? "can end" : "ended"}.`),
    ...(isPartial(finished) || rows.some((row) => isPartial(row.finished))
      ? ["Some games do not end. Each mean is of the games that do."]
      : []),
  ];
}

/** Leftwards for a shorter game, and rightwards for a longer one. */
function bar({ change }: EffectRow, largest: number, { colours }: Screen): string {
  const length = largest > 0 ? Math.round((BAR_WIDTH * (change ?? 0)) / largest) : 0;
  const [left, right] = [-length, length].map((blocks) => "█".repeat(Math.max(0, blocks)));
  return `${pad(left && colours.red(left), BAR_WIDTH, "right")}│${right && colours.cyan(right)}`;
}

function table({ exact, rows, finished }: Effects, screen: Screen): string {
  const write = (change: number | null): string => signedTurns(change, exact ? 4 : 2);
  const interval = ({ changeLow: low, changeHigh: high }: EffectRow): string =>
    between(low === null || high === null ? null : [low, high], write);
  const alwaysEnds = finished === 1 && rows.every((row) => row.finished === 1);
  // A row with no figure comes first, since the game may not be able to end without that component.
  const rank = ({ change }: EffectRow): number => change ?? Number.MAX_VALUE;
  const sorted = rows.toSorted((a, b) => rank(b) - rank(a));
  const columns: Column<EffectRow>[] = [
    { head: "Without", cell: ({ name }) => printable(name) },
    { head: "Turns", cell: ({ change }) => write(change) },
    { head: "95% interval", cell: interval, isHidden: exact },
    { head: "Games end", cell: (row) => percent(row.finished), isHidden: alwaysEnds },
  ];
  const lines = tableLines(sorted, columns, screen);
  const largest = largestChange(rows);
  const bars = [
    `${pad("shorter", BAR_WIDTH, "right")}│longer`,
    ...sorted.map((row) => bar(row, largest, screen)),
  ];
  const withBars = textTable(
    lines.map((line, at) => [...line, bars[at]]),
    `l${"r".repeat(lines[0].length - 1)}l`,
  );
  const fits = withBars.split("\n").every((line) => widthOf(line) <= screen.columns);
  return fits && largest > 0 ? withBars : textTable(lines, "lr");
}

/** `isSeeded` says whether the seed had a part in making the board. */
export function effectsText(effects: Effects, isSeeded: boolean, screen: Screen): string {
  const { columns } = screen;
  const seed = isSeeded || !effects.exact ? `Seed: ${printable(effects.seed)}\n` : "";
  const heading = seed + wrap(effectsHeading(effects), columns);
  if (effects.rows.length === 0)
    return `${heading}\n\nThe board has no jump, hold or other square that can change that.`;
  return [
    heading,
    table(effects, screen),
    wrap("Each row takes one thing off the board. The changes do not add up.", columns),
    ...effectsWarnings(effects).map((text) => warningText(text, screen)),
  ].join("\n\n");
}
