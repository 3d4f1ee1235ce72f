// What a notebook knows as `format`.
import { between, decimal, percent } from "../core/format";
import { estimateIn } from "../stats/compare";

export { between, decimal, listed, percent, plural } from "../core/format";

function written(row: object, name: string, write: (value: number | null) => string): string {
  const { value, ci95 } = estimateIn(row, name);
  return value !== null && ci95 ? `${write(value)} (${between(ci95, write)})` : write(value);
}

/** A row's figure with its interval: `estimate(row, "turns")` is `55.9 (55.7 to 56.1)`. */
export function estimate(row: object, name: string, digits: number = 1): string {
  return written(row, name, (value) => decimal(value, digits));
}

/** A row's share with its interval: `share(row, "inBand")` is `52.0% (51.6% to 52.4%)`. */
export function share(row: object, name: string, digits: number = 1): string {
  return written(row, name, (value) => percent(value, digits));
}
