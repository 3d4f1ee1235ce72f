// Poisson draws. Means here reach millions, and d3-random's draw slows as its mean grows, so it is not used.
import type { Chance } from "../../core/chance";

const SMALL_MEAN = 10;
const HALF_LOG_TAU = 0.5 * Math.log(2 * Math.PI);

function logFactorial(count: number): number {
  if (count < 10) return count < 2 ? 0 : Math.log(count) + logFactorial(count - 1);
  const stirling = (count + 0.5) * Math.log(count) - count + HALF_LOG_TAU;
  return stirling + (1 / 12 - 1 / (360 * count * count)) / count;
}

/** Knuth's method, whose time grows with the mean. */
function byMultiplying(mean: number, chance: Chance): number {
  const floor = Math.exp(-mean);
  let count = 0;
  for (let product = chance.uniform(); product > floor; product *= chance.uniform()) count++;
  return count;
}

/** Hörmann's transformed rejection with a squeeze (PTRS, 1993), in the paper's letters. */
function byRejecting(mean: number, chance: Chance): number {
  const b = 0.931 + 2.53 * Math.sqrt(mean);
  const a = -0.059 + 0.02483 * b;
  for (;;) {
    const u = chance.uniform() - 0.5;
    const v = chance.uniform();
    const us = 0.5 - Math.abs(u);
    const count = Math.floor(((2 * a) / us + b) * u + mean + 0.43);
    if (us >= 0.07 && v <= 0.9277 - 3.6224 / (b - 2)) return count;
    if (count < 0 || (us < 0.013 && v > us)) continue;
    const height = (v * (1.1239 + 1.1328 / (b - 3.4))) / (a / (us * us) + b);
    if (Math.log(height) <= count * Math.log(mean) - mean - logFactorial(count)) return count;
  }
}

export function poisson(mean: number, chance: Chance): number {
  if (!(mean > 0)) return 0;
  return mean < SMALL_MEAN ? byMultiplying(mean, chance) : byRejecting(mean, chance);
}
