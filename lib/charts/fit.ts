// The least-squares line of a series, which is straight on the axes as they are drawn.
import { trueOrFalse } from "../core/check";
import { InputError } from "../core/errors";
import { between, decimal, quoted } from "../core/format";
import type { Cell } from "../core/rows";
import { fitLine } from "../stats/fit";
import type { Axis } from "./axes";
import { extent, isNumeric } from "./columns";
import type { ChartOptions } from "./figure";
import type { Series } from "./series";
import { digitsFor } from "./text";

export interface FitOption {
  /** Draws each series' least-squares line, and gives its slope. With `logX` and `logY` it is a power law. */
  readonly fit?: boolean;
}

export function wantsFit({ fit = false, x }: FitOption & { x: string }, places: readonly Cell[]): boolean {
  if (!trueOrFalse("fit", fit) || isNumeric(places)) return fit;
  throw new InputError(`A fitted line needs numbers for x, but ${quoted(x)} has other values.`);
}

export interface Fitted {
  readonly words: string;
  readonly ends: { x: number[]; y: number[] };
}

/** The line through a series' points. It has none without two different values of `x`. */
export function fitted(
  series: Series,
  x: Axis,
  y: Axis,
  { logX, logY }: Pick<ChartOptions, "logX" | "logY">,
): Fitted | undefined {
  const points = series.points.filter((point) => x.place(point.x) !== null && y.place(point.y) !== null);
  const [xs, ys] = [points.map((point) => x.place(point.x)), points.map((point) => y.place(point.y))];
  const ends = extent(xs);
  if (!(ends[0] < ends[1])) return undefined;
  const { slope, intercept, ci95 } = fitLine(xs, ys);
  const scale = logX && logY ? "log-log " : logX || logY ? "semi-log " : "";
  const width = ci95 ? ci95[1] - ci95[0] : 0;
  const digits = Math.min(
    digitsFor(slope) + 2,
    width > 0 ? Math.max(0, digitsFor(width) - 1) : digitsFor(slope),
  );
  const write = (value: number): string => decimal(value, digits);
  return {
    words: `${scale}slope ${write(slope)}${ci95 ? ` (${between(ci95, write)})` : ""}`,
    ends: {
      x: ends.map((end) => (logX ? 10 ** end : end)),
      y: ends.map((end) => intercept + slope * end).map((end) => (logY ? 10 ** end : end)),
    },
  };
}
