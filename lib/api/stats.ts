// What a notebook knows as `stats`.
import { awaitHint, knownKeys, numberBetween, trueOrFalse, wholeNumber } from "../core/check";
import { InputError } from "../core/errors";
import { decimal, quoted } from "../core/format";
import { isMissing } from "../core/groups";
import { isTabular, type Tabular } from "../core/tidy";
import { type BinOptions, type BinRow, binRows } from "../stats/bins";
import * as fits from "../stats/fit";
import { type Histogram, histogramOf } from "../stats/histogram";
import * as intervals from "../stats/intervals";
import type { Mean } from "../stats/moments";
import * as sample from "../stats/sample";

export { asRow, compare } from "../stats/compare";
export { powerLaws } from "../study/power-laws";
export { summarise } from "../study/summarise";

/** A list or a frame's column. True counts as 1, and a null is left out. */
export type Values = readonly (number | boolean | null)[] | Tabular;

/** The checked values, with null for each missing one. `what` begins an error message, as in "A mean". */
function cellsIn(what: string, given: Values): (number | null)[] {
  if (!isTabular(given) && !Array.isArray(given)) {
    throw new InputError(`${what} needs a list of numbers, not ${quoted(given)}.${awaitHint(given)}`);
  }
  if (isTabular(given) && given.columns.length > 1)
    throw new InputError(
      `${what} needs one column of a frame, such as .column(${quoted(given.columns[0])}).`,
    );
  // In a plain list, NaN and undefined are more likely slips than missing values.
  const cells = isTabular(given) ? given.values.flat().map((cell) => (isMissing(cell) ? null : cell)) : given;
  return Array.from(cells, (cell) => {
    if (cell === null) return null;
    if (typeof cell === "boolean" || Number.isFinite(cell)) return Number(cell);
    throw new InputError(`${what} needs numbers, not ${quoted(cell)}.`);
  });
}

function numbersIn(what: string, given: Values): number[] {
  return cellsIn(what, given).filter((cell) => cell !== null);
}

/** The two lists, without the places where either is missing. */
function pairsIn(what: string, first: Values, second: Values): [number[], number[]] {
  const [a, b] = [cellsIn(what, first), cellsIn(what, second)];
  if (a.length !== b.length)
    throw new InputError(
      `${what} needs two lists of the same length, not ${decimal(a.length)} and ${decimal(b.length)}.`,
    );
  const complete = (cells: (number | null)[]): number[] =>
    cells.filter((_, at): _ is number => a[at] !== null && b[at] !== null);
  return [complete(a), complete(b)];
}

/** The share of independent trials that were hits, with its 95% Wilson interval. */
export function shareOf(hits: number, trials: number): intervals.Share {
  wholeNumber("trials", trials, 1, Number.MAX_SAFE_INTEGER);
  return intervals.shareOf(wholeNumber("hits", hits, 0, trials), trials);
}

/** The 95% Wilson interval for a share of `size` independent trials. */
export function wilson(share: number, size: number): intervals.Interval {
  return intervals.wilson(
    numberBetween("share", share, 0, 1),
    numberBetween("size", size, 1, Number.MAX_SAFE_INTEGER),
  );
}

/** The values added up. With true and false, how many are true. */
export function sum(values: Values): number {
  return sample.sumOf(numbersIn("A sum", values));
}

/** A result of `simulate`, whose games' lengths are then the values. */
interface Lengths {
  readonly histogram: Histogram;
  readonly games: number;
}

/** A row for each bin. Its share is of all the values, including any that are missing or in no bin. */
export function histogram(values: Values | Lengths, options: BinOptions): BinRow[] {
  knownKeys("the options of histogram", options, ["from", "to", "width"]);
  const { histogram: counts, games } = (values ?? {}) as Lengths;
  if (Array.isArray(counts)) return binRows(counts, games, options);
  const cells = cellsIn("A histogram", values as Values);
  return binRows(histogramOf(cells.filter((cell) => cell !== null)), cells.length, options);
}

/** The mean of independent values, with its 95% interval by Student's t. */
export function mean(values: Values): Mean {
  return sample.sampleMean(numbersIn("A mean", values));
}

/** The mean of `b` less that of `a`, by Welch's test, or with `paired` by Student's test of each `b[i] − a[i]`. */
export function difference(
  a: Values,
  b: Values,
  options: { readonly paired?: boolean } = {},
): sample.Difference {
  knownKeys("the options of difference", options, ["paired"]);
  return trueOrFalse("paired", options.paired ?? false)
    ? sample.pairedDifference(...pairsIn("A paired difference", a, b))
    : sample.welchDifference(numbersIn("A difference", a), numbersIn("A difference", b));
}

/** The least value whose cumulative share reaches `q`. The median of 1, 2, 3, 4 is 2. */
export function quantile(values: Values, q: number): sample.Quantile {
  return sample.sampleQuantile(numbersIn("A quantile", values), numberBetween("q", q, 0, 1));
}

/** Pearson's correlation of independent pairs. */
export function correlation(xs: Values, ys: Values): sample.Correlation {
  return sample.sampleCorrelation(...pairsIn("A correlation", xs, ys));
}

/** The least-squares line y = intercept + slope × x. */
export function fitLine(xs: Values, ys: Values): fits.Fit {
  return fits.fitLine(...pairsIn("A fit", xs, ys));
}

/** The power law y = e^intercept × x^slope: a straight line on log-log axes. */
export function fitPower(xs: Values, ys: Values): fits.Fit {
  return fits.fitPower(...pairsIn("A fit", xs, ys));
}
