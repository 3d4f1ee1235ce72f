// Studies as tables for a terminal.
import { between, decimal, plural, printable } from "../core/format";
import type { Row } from "../core/rows";
import { type Screen, warningText } from "../core/screen";
import { textTable, wrap } from "../core/table";
import type { Interval } from "../stats/intervals";
import type { DifferenceRow } from "./difference";
import type { MeasureEstimate } from "./tally";
import { type Changes, valuesText } from "./vary";

const MOST_DIGITS = 12;

/** The margin of error: the distance from a mean to the further end of its interval. */
function marginOf(mean: number | null, ends: Interval | null): number | null {
  return mean === null || !ends ? null : Math.max(mean - ends[0], ends[1] - mean);
}

/** Decimal places that show two digits of an interval's margin, since further ones are noise. */
function digitsFor(margin: number | null): number {
  return margin ? Math.min(MOST_DIGITS, Math.max(0, 1 - Math.floor(Math.log10(margin)))) : 2;
}

/** Writes figures as finely as this estimate's interval allows. */
function writerFor({ mean, ci95 }: Pick<MeasureEstimate, "mean" | "ci95">): (value: number | null) => string {
  return (value) => decimal(value, digitsFor(marginOf(mean, ci95)));
}

function meanIn(row: Row, name: string): Pick<MeasureEstimate, "mean" | "ci95"> {
  const [mean, low, high] = [name, `${name}Low`, `${name}High`].map(
    (key) => (row[key] ?? null) as number | null,
  );
  return { mean, ci95: low === null || high === null ? null : [low, high] };
}

/** One estimate of each row, as `12.3 ±1.4`, all to the same decimal place. */
export function estimateCells(rows: readonly Row[], name: string): string[] {
  const estimates = rows.map((row) => meanIn(row, name));
  const margins = estimates.map(({ mean, ci95 }) => marginOf(mean, ci95));
  const digits = digitsFor(Math.max(...margins.map((margin) => margin ?? 0)));
  return estimates.map(
    ({ mean }, at) =>
      decimal(mean, digits) + (margins[at] === null ? "" : ` ±${decimal(margins[at], digits)}`),
  );
}

/** The values that were varied, then the `estimates`. Each row has `seed` and `games`. */
export function sweepText(
  rows: readonly Row[],
  varied: readonly string[],
  estimates: readonly string[],
  { colours }: Screen,
): string {
  const columns = [
    ...varied.map((name) => rows.map((row) => printable(String(row[name])))),
    ...estimates.map((name) => estimateCells(rows, name)),
  ];
  const head = [...varied, ...estimates].map((name) => colours.bold(printable(name)));
  const table = textTable([head, ...rows.map((_, at) => columns.map((cells) => cells[at]))], "r");
  const { seed, games } = rows[0];
  const note = `${plural(Number(games), "game")} in each row; ± covers the 95% interval`;
  return `Seed: ${printable(String(seed))}\n${note}\n\n${table}`;
}

/** The `measures` of a simulation. */
export function measuresText(
  measures: Readonly<Record<string, MeasureEstimate>>,
  { colours }: Screen,
): string {
  const lines = Object.entries(measures).map(([name, { mean, ci95, count }]) => {
    const write = writerFor({ mean, ci95 });
    return [printable(name), write(mean), between(ci95, write), decimal(count)];
  });
  return textTable([["Measure", "Mean", "95% interval", "Counted"].map(colours.bold), ...lines], "lrlr");
}

export function differenceText(rows: readonly DifferenceRow[], changes: Changes, screen: Screen): string {
  const lines = rows.map((row) => {
    const { mean, ci95 } = meanIn(row, "change");
    const write = writerFor({ mean, ci95 });
    const signed = (value: number | null): string => write(value).replace(/^(?=[\d,.]*[1-9])/, "+");
    const { measure, before, after, pairs } = row;
    return [
      printable(measure),
      write(before),
      write(after),
      signed(mean),
      between(ci95, signed),
      decimal(pairs),
    ];
  });
  const head = ["Measure", "Before", "After", "Change", "95% interval", "Pairs"].map(screen.colours.bold);
  const unpaired = rows
    .filter((row) => row.unpaired > 0)
    .map((row) => `${decimal(row.unpaired)} for ${printable(row.measure)}`);
  const note = `Games that count on one side only are left out: ${unpaired.join(", ")}.`;
  const heading = `Each game is played twice: as given, and with ${valuesText(changes)}`;
  return [
    `Seed: ${printable(rows[0].seed)}\n${wrap(heading, screen.columns)}`,
    textTable([head, ...lines], "lrrrlr"),
    ...(unpaired.length > 0 ? [warningText(note, screen)] : []),
  ].join("\n\n");
}
