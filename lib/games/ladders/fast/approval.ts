// Whether the rules are still the ones that the fast engine was checked against.
import type { Kind } from "../squares/kind";
import { BUILT_IN } from "../squares/kinds";

/** The build defines this, from scripts/rules-fingerprint.js. Compiled in any other way, it stays undefined. */
declare const RULES_ARE_APPROVED: boolean | undefined;

export const areRulesApproved: boolean = typeof RULES_ARE_APPROVED === "boolean" && RULES_ARE_APPROVED;

function behaviourOf({ land, stock, hold, misses }: Kind): unknown[] {
  return [land, stock, misses, hold?.container, hold?.mustMatch, hold?.opens, hold?.steps];
}

/** Noted on loading, since a program can assign to a kind afterwards. */
const asBuilt: ReadonlyMap<Kind, unknown[]> = new Map(BUILT_IN.map((kind) => [kind, behaviourOf(kind)]));

/** Whether a kind is a built-in one that nobody has changed, in its source or since. */
export function isApproved(kind: Kind): boolean {
  const built = asBuilt.get(kind);
  return areRulesApproved && built !== undefined && behaviourOf(kind).every((part, at) => part === built[at]);
}
