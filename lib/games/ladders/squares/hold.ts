import { FACTOR, factorLabel, factorOf } from "./factor";
import type { HoldingKind } from "./kind";

/** A list: any token leaves by rolling its value. */
export const hold: HoldingKind = {
  name: "Hold",
  fields: [FACTOR],
  movement: "alone",
  key: "H Hold",
  label: factorLabel("H"),
  hold: {
    container: "list",
    mustMatch: () => true,
    steps: (visit) => visit.value * factorOf(visit),
  },
};
