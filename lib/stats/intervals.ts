import { jStat } from "jstat";

export type Interval = [low: number, high: number];

export interface Share {
  share: number;
  ci95: Interval;
}

/** The normal distribution's 97.5th percentile. */
export const Z95 = 1.959963984540054;

/** How many standard errors a 95% interval reaches, by Student's t. `t95(9)` is 2.262. */
export function t95(freedom: number): number {
  // Above this, two terms of the expansion in 1/freedom are more exact than inverting the distribution.
  if (freedom > 1e4) return Z95 + (Z95 ** 3 + Z95) / (4 * freedom);
  // Rounded, so that the last bits of exp and log cannot make two machines disagree.
  return Number(jStat.studentt.inv(0.975, freedom).toFixed(7));
}

/** Wilson's interval for a share of `size` independent trials. Unlike Wald's, it has width at 0 and 1. */
export function wilson(share: number, size: number, z: number = Z95): Interval {
  const correction = (z * z) / size;
  const centre = (share + correction / 2) / (1 + correction);
  const half = (z * Math.sqrt((share * (1 - share) + correction / 4) / size)) / (1 + correction);
  return [share === 0 ? 0 : Math.max(0, centre - half), share === 1 ? 1 : Math.min(1, centre + half)];
}

/** The share of independent trials that were hits. `shareOf(81, 263)` is 0.308, from 0.255 to 0.366. */
export function shareOf(hits: number, trials: number): Share {
  return { share: hits / trials, ci95: wilson(hits / trials, trials) };
}

/** An estimate as the three columns of a tidy row: `turns`, `turnsLow` and `turnsHigh`. */
export type Estimate<Name extends string> = Record<Name | `${Name}Low` | `${Name}High`, number | null>;

/** The warning beside a mean whose row or summary has `longTail`. */
export const LONG_TAIL: string =
  "Long tail: a few very long games sway the mean, so its interval may be too narrow.";

export function withInterval<Name extends string>(
  name: Name,
  value: number | null | undefined,
  ci95: Interval | null | undefined,
): Estimate<Name> {
  const columns = {
    [name]: value ?? null,
    [`${name}Low`]: ci95?.[0] ?? null,
    [`${name}High`]: ci95?.[1] ?? null,
  };
  return columns as Estimate<Name>;
}
