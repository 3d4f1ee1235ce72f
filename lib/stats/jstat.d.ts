declare module "jstat" {
  export const jStat: {
    studentt: { inv(probability: number, freedom: number): number };
    binomial: { cdf(hits: number, trials: number, chance: number): number };
    /** The regularised incomplete beta function. */
    ibeta(x: number, a: number, b: number): number;
    corrcoeff(xs: readonly number[], ys: readonly number[]): number;
  };
}
