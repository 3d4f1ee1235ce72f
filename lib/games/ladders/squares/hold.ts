import { FACTOR, factorLabel, valueTimesFactor } from "./factor";
import type { HoldingKind } from "./kind";

/** A list: any token leaves by rolling its value, and goes its value × the factor. */
export const hold: HoldingKind = {
  name: "Hold",
  fields: [FACTOR],
  movement: "alone",
  key: "H Hold",
  label: factorLabel("H"),
  hold: {
    container: "list",
    mustMatch: () => true,
    steps: valueTimesFactor,
  },
};
