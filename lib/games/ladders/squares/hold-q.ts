import { FACTOR, factorLabel, valueTimesFactor } from "./factor";
import type { HoldingKind } from "./kind";

/** A queue: only the token at the front leaves, by rolling its value. */
export const holdQ: HoldingKind = {
  name: "HoldQ",
  fields: [FACTOR],
  movement: "blocking",
  key: "Q HoldQ",
  label: factorLabel("Q"),
  hold: {
    container: "queue",
    mustMatch: () => true,
    steps: valueTimesFactor,
  },
};
