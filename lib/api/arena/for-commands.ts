// What the arena's commands need before a match is played, or after. It is light, so that `--help` is quick.
export { resultOf, roundsOf } from "../../games/arena/match";
export type { PlanOptions } from "../../games/arena/plan";
export { BUILT_INS } from "../../games/arena/script";
