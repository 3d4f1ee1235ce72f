/** Both ends are included. */
export type Span = readonly [least: number, most: number];

export function clamp(value: number, [least, most]: Span): number {
  return Math.max(least, Math.min(most, value));
}
