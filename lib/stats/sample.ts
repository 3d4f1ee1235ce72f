// Statistics of values that are all at hand. Running sums, for values that are not kept, are in moments.ts.

export function sumOf(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0);
}

/** The sample variance. It is taken about the mean, so a large offset costs no digits. One value has none. */
export function varianceOf(values: readonly number[]): number | null {
  if (values.length < 2) return null;
  const mean = sumOf(values) / values.length;
  const deviations = values.map((value) => value - mean);
  // The deviations would add up to 0 but for the rounding of the mean, which the second term takes out.
  const squares = sumOf(deviations.map((each) => each * each)) - sumOf(deviations) ** 2 / values.length;
  return Math.max(0, squares) / (values.length - 1);
}
