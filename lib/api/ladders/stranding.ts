import { notice } from "../../core/notice";
import type { Board } from "../../games/ladders/board";
import { hasHouseRules } from "../../games/ladders/house-rules";
import { boardFor, type Setup } from "../../games/ladders/setup";
import { strandingSquares } from "../../games/ladders/stranded";
import { strandingWarning } from "../../games/ladders/view/status";

/** The rows of a large sweep differ little in this, and each look takes time. */
const MOST_LOOKED_AT = 20;

/** Warns once if a setup can strand a token: on `board`, or else on its first. */
export function warnOfStranding(setups: readonly Setup[], board?: Board): void {
  for (const setup of setups.filter(hasHouseRules).slice(0, MOST_LOOKED_AT)) {
    const squares = strandingSquares(board ?? boardFor(setup), setup);
    if (squares.length > 0) return notice(strandingWarning(squares, setup));
  }
}
