// Reads an estimate from a row, and compares it with another.
import { awaitHint, isObject } from "../core/check";
import { InputError } from "../core/errors";
import { quoted } from "../core/format";
import { isTabular, knownColumn } from "../core/tidy";
import { type Estimate, type Interval, withInterval } from "./intervals";

export interface Figure {
  readonly value: number | null;
  readonly ci95: Interval | null;
}

/** The figures that a `ci95` beside them belongs to, as in `{ mean, sd, ci95 }`. */
const ESTIMATED = ["mean", "share", "slope", "change", "quantile", "correlation"];

/** The figure `name` of a tidy row or a summary, with its interval if it has one. */
export function estimateIn(row: object, name: string): Figure {
  if (!isObject(row) || isTabular(row)) {
    const given = isTabular(row) ? "a frame" : quoted(row);
    throw new InputError(
      `Expected one row, such as rows[0] or frame.firstRow(), not ${given}.${awaitHint(row)}`,
    );
  }
  const cells: Record<string, unknown> = { ...row };
  const value = cells[knownColumn(Object.keys(row), "the estimate", name)];
  if (value !== null && typeof value !== "number")
    throw new InputError(`${quoted(name)} must be a number, not ${quoted(value)}.`);
  const isSummary = ESTIMATED.includes(name) && Array.isArray(cells.ci95);
  const ends = isSummary ? (cells.ci95 as unknown[]) : [cells[`${name}Low`], cells[`${name}High`]];
  return { value, ci95: ends.every(Number.isFinite) ? (ends as Interval) : null };
}

/**
 * Some summaries as the columns of one tidy row.
 *
 * @example
 * asRow({ turns: { mean: 5, ci95: [4, 6] } }); // { turns: 5, turnsLow: 4, turnsHigh: 6 }
 */
export function asRow<Name extends string>(summaries: Readonly<Record<Name, object>>): Estimate<Name> {
  if (!isObject(summaries))
    throw new InputError(
      `asRow needs names and summaries, as in { turns: summary.turns }, not ${quoted(summaries)}.`,
    );
  const columns = Object.entries<object>(summaries).map(([name, summary]) => {
    const figure = ESTIMATED.find((each) => each in Object(summary));
    if (figure === undefined)
      throw new InputError(
        `${quoted(name)} must be a summary such as { mean, ci95 }, not ${quoted(summary)}.${awaitHint(summary)}`,
      );
    const { value, ci95 } = estimateIn(summary, figure);
    return withInterval(name, value, ci95);
  });
  return Object.assign({}, ...columns);
}

/** Each fits the sentence "It is … the other". */
export type Verdict = "above" | "below" | "consistent with" | "not comparable with";

/**
 * Whether a row's interval lies wholly above or below a number, or the same estimate's interval in another row.
 *
 * @example
 * compare({ won: 0.6, wonLow: 0.55, wonHigh: 0.65 }, "won", 0.5); // "above"
 */
export function compare(row: object, name: string, other: object | number): Verdict {
  const own = estimateIn(row, name).ci95;
  const others = typeof other === "number" ? [other, other] : estimateIn(other, name).ci95;
  if (!own || !others?.every(Number.isFinite)) return "not comparable with";
  return own[0] > others[1] ? "above" : own[1] < others[0] ? "below" : "consistent with";
}
