import { InputError } from "../core/errors";
import { quoted } from "../core/format";
import { type Interval, t95 } from "./intervals";

export interface Fit {
  slope: number;
  intercept: number;
  /** The slope's interval. It needs at least three points. */
  ci95: Interval | null;
  points: number;
}

type Values = readonly (number | null)[];

function checked(values: Values, wanted: string, isGood: (value: number) => boolean): number[] {
  if (!Array.isArray(values)) throw new InputError(`A fit needs lists of ${wanted}, not ${quoted(values)}.`);
  return values.map((value) => {
    if (typeof value === "number" && Number.isFinite(value) && isGood(value)) return value;
    throw new InputError(`A fit needs ${wanted}, not ${quoted(value)}.`);
  });
}

/** The least-squares line y = intercept + slope × x. */
export function fitLine(xValues: Values, yValues: Values): Fit {
  const [xs, ys] = [xValues, yValues].map((values) => checked(values, "numbers", () => true));
  if (xs.length !== ys.length) throw new InputError("A fit needs one y for each x.");
  if (new Set(xs).size < 2) throw new InputError("A fit needs at least two different values of x.");
  const points = xs.length;
  const sum = (term: (x: number, y: number) => number): number =>
    xs.reduce((total, x, at) => total + term(x, ys[at]), 0);
  const meanX = sum((x) => x) / points;
  const meanY = sum((_, y) => y) / points;
  const squaresOfX = sum((x) => (x - meanX) ** 2);
  const slope = sum((x, y) => (x - meanX) * (y - meanY)) / squaresOfX;
  const intercept = meanY - slope * meanX;
  if (points === 2) return { slope, intercept, ci95: null, points };
  const residualVariance = sum((x, y) => (y - intercept - slope * x) ** 2) / (points - 2);
  const half = t95(points - 2) * Math.sqrt(residualVariance / squaresOfX);
  return { slope, intercept, ci95: [slope - half, slope + half], points };
}

/** The power law y = e^intercept × x^slope: a straight line on log-log axes. */
export function fitPower(xValues: Values, yValues: Values): Fit {
  const logs = (values: Values): number[] =>
    checked(values, "numbers above 0", (value) => value > 0).map(Math.log);
  return fitLine(logs(xValues), logs(yValues));
}
