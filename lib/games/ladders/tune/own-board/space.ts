// The sets of edits that a board may be given, as a space to search.
import type { Chance } from "../../../../core/chance";
import type { Space } from "../../../../experiments/search";
import { type Edit, edited } from "../../edits";
import type { Setup } from "../../setup";
import { gamesWorthPlaying } from "../cost";
import { scoreAll } from "../trial";
import type { Changes } from "./changes";
import type { BoardTunePlan } from "./plan";

export type Edits = readonly Edit[];

/** A crowded board refuses most random edits. */
const ATTEMPTS = 50;

export function setupWith({ setup, board }: BoardTunePlan, edits: Edits): Setup {
  return { ...setup, source: { board: edited(board, edits) } };
}

function keyOf(edits: Edits): string {
  const keys = edits.map(({ before, after }) => [
    before?.square,
    after?.kind.name,
    after?.square,
    after?.numbers,
  ]);
  return keys.map(String).sort().join(";");
}

/** A score is that of the edited board, less the cost of the edits. */
export function editSpace(plan: BoardTunePlan, changes: Changes): Space<Edits> {
  /** The first set from `make` that is allowed, or else `otherwise`. */
  const allowed = (make: () => Edits, otherwise: Edits): Edits => {
    for (let left = ATTEMPTS; left > 0; left--) {
      const edits = make();
      if (edits.length <= plan.mostChanges && changes.allows(edits)) return edits;
    }
    return otherwise;
  };
  /** Four times in ten an edit is nudged, and once one is dropped. Otherwise a borrowed or new edit joins or replaces one. */
  const child = (parent: Edits, others: readonly Edits[], chance: Chance): Edits => {
    const at = chance.below(Math.max(1, parent.length));
    const { before, after } = parent[at] ?? {};
    const way = chance.below(10);
    if (way < 4 && after) return parent.with(at, { before, after: changes.nudged(after, chance) });
    if (way === 4) return parent.toSpliced(at, 1);
    const borrowed = way === 5 ? others.flat() : [];
    const edit = borrowed.length > 0 ? chance.pick(borrowed) : changes.random(chance);
    return chance.below(2) === 0 ? [...parent, edit] : parent.toSpliced(at, 1, edit);
  };
  return {
    given: [[]],
    leastGames: gamesWorthPlaying(plan.setup, plan.band),
    random(chance) {
      let edits: Edits = [];
      for (let left = chance.between(1, plan.mostChanges); left > 0; left--)
        edits = allowed(() => [...edits, changes.random(chance)], edits);
      return edits;
    },
    vary: (parent, others, chance) => allowed(() => child(parent, others, chance), parent),
    key: keyOf,
    async score(candidates, games, seed, running) {
      const setups = candidates.map((edits) => setupWith(plan, edits));
      const scores = await scoreAll(setups, plan.band, games, seed, running);
      return scores.map((score, at) => score - changes.costOf(candidates[at]));
    },
  };
}
