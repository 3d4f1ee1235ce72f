import { FACTOR, factorLabel, valueTimesFactor } from "./factor";
import type { HoldingKind } from "./kind";

/** A priority queue: the token at the head leaves at its next move. */
export const priorityHold: HoldingKind = {
  name: "PriorityHold",
  fields: [FACTOR],
  movement: "blocking",
  key: "PH PriorityHold",
  label: factorLabel("PH"),
  hold: {
    container: "heap",
    mustMatch: (rules) => rules.priorityExit === "match",
    steps: valueTimesFactor,
  },
};
