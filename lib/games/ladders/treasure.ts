// Whether a game has any treasure to speak of. The views leave it out where there is none.
import { countsOf } from "./config";
import type { Source } from "./setup";
import type { Kind } from "./squares/kind";
import { BUILT_IN } from "./squares/kinds";
import { potA } from "./squares/pot-a";
import { potB } from "./squares/pot-b";

/** There is no telling what a user's own kind does. */
function mayGive(kind: Kind): boolean {
  return kind === potA || kind === potB || !BUILT_IN.includes(kind);
}

export function hasTreasure(source: Source): boolean {
  if ("board" in source) return source.board.kindsInUse().some(mayGive);
  const counts = countsOf(source.config, source.size ** 2 - 2);
  return source.config.lines.some(({ kind }, at) => counts[at] > 0 && mayGive(kind));
}
