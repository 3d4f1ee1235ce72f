import { LIMITS } from "../limits";
import type { Kind } from "./kind";

/** A token that lands here misses some of its next moves. It is not held, so it can be bumped. */
export const skip: Kind = {
  name: "Skip",
  fields: [{ name: "moves", least: 0, most: LIMITS.misses, drawn: true }],
  movement: "alone",
  key: "Sk Skip: miss that many moves",
  label: ([moves]) => `Sk${moves}`,
  misses: ([moves]) => moves,
};
