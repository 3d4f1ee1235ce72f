import { notice } from "../../core/notice";
import type { Board } from "../../games/ladders/board";
import { hasHouseRules } from "../../games/ladders/house-rules";
import { boardFor, type Setup } from "../../games/ladders/setup";
import { strandingSquares } from "../../games/ladders/stranded";
import { strandingWarning } from "../../games/ladders/view/warnings";

/** Each check takes time, and a large sweep's later rows seldom add anything. */
const MOST_SETUPS_CHECKED = 20;

/** Warns once if any setup can strand a token. It checks `board` if given, and otherwise each setup's first board. */
export function warnOfStranding(setups: readonly Setup[], board?: Board): void {
  for (const setup of setups.filter(hasHouseRules).slice(0, MOST_SETUPS_CHECKED)) {
    const squares = strandingSquares(board ?? boardFor(setup), setup);
    if (squares.length > 0) return notice(strandingWarning(squares, setup));
  }
}
