import { signed } from "../../../core/format";
import { LIMITS } from "../limits";
import type { Field, Visit } from "./kind";

/** What the three holds share. Positive makes an aid, negative an obstacle, and zero a plain delay. */
export const FACTOR: Field = { name: "factor", least: -LIMITS.factor, most: LIMITS.factor, drawn: true };

/** The steps of a token that leaves a hold. */
export function valueTimesFactor(visit: Visit): number {
  return visit.value * visit.number(0);
}

export function factorLabel(letters: string): (numbers: readonly number[]) => string {
  return ([factor]) => `${letters}${factor === 0 ? " 0" : signed(factor)}`;
}
