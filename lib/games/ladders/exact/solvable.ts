// The solver's states leave out treasure and stock, so a square whose movement depends on them is refused.
import { listed } from "../../../core/format";
import { isApproved } from "../fast/approval";
import type { Kind } from "../squares/kind";
import type { Effort } from "../../../markov/effort";
import { cannotSolve, LoneToken, replay } from "./lone";

/** Treasure and stock to try, in pairs. `null` is the stock that the square begins with. */
const PROBES: readonly (readonly [treasure: number, stock: number | null])[] = [
  ...[1, 2, 3, 5, 10, 31, 100, 1_000_003, -1].map((treasure) => [treasure, null] as const),
  ...[0, 1, 2, 3, 10, 1_000_003, -1].map((stock) => [0, stock] as const),
  [1_000_003, 0],
  [1_000_003, 1_000_003],
];

interface Ending {
  readonly next: number;
  readonly chance: number;
  /** The kinds that had a say in it, and that the user has written or changed. */
  readonly own: readonly Kind[];
}

function endingsOf(lone: LoneToken, key: number, [treasure, stock]: (typeof PROBES)[number]): Ending[] {
  const { board, outcomes, states } = lone;
  const { game } = outcomes;
  const endings: Ending[] = [];
  let own: Kind[] = [];
  const meet = (square: number): void => {
    const kind = board.kindAt(square);
    if (!kind || isApproved(kind)) return;
    own.push(kind);
    if (stock !== null) game.stocks.set(square, stock);
  };
  game.onLanding = meet;
  replay(
    outcomes,
    0,
    () => {
      own = [];
      states.place(game, 0, key);
      game.tokens[0].treasure = treasure;
      if (states.isHeld(key)) meet(states.squareOf(key));
    },
    (_, chance) => endings.push({ next: states.stateIn(game), chance, own }),
  );
  return endings;
}

/** A declaration can be false, so each move that meets a user's square is replayed with other riches. */
async function probe(
  { board, rules, die }: LoneToken,
  keys: readonly number[],
  effort: Effort,
): Promise<void> {
  // One for each probe, since each has its own budget of moves.
  const [usual, ...others] = [null, ...PROBES].map(() => new LoneToken(board, rules, die));
  for (const key of keys) {
    if (effort.due()) await effort.pause();
    const expected = endingsOf(usual, key, [0, null]);
    if (expected.every(({ own }) => own.length === 0)) continue;
    for (const [at, other] of others.entries()) {
      const found = endingsOf(other, key, PROBES[at]);
      const odd = expected.find(
        ({ next, chance }, i) => next !== found[i]?.next || chance !== found[i].chance,
      );
      if (!odd) continue;
      const names = new Set(odd.own.map((kind) => kind.name));
      throw cannotSolve(
        `${listed([...names], "or")} declares its movement, but where it sends a token depends on treasure, ` +
          "stock or something else that an exact answer cannot follow.",
      );
    }
  }
}

/** Refuses a board unless every kind on it is fit to solve, for tokens that begin on `squares`. */
export async function checkKinds(lone: LoneToken, squares: readonly number[], effort: Effort): Promise<void> {
  const own = lone.board.kindsInUse().filter((kind) => !isApproved(kind));
  const silent = own.filter((kind) => kind.movement === undefined).map((kind) => kind.name);
  if (silent.length > 0) {
    throw cannotSolve(
      `Cannot solve a board with ${listed(silent)}, whose movement is not declared. If only the square's numbers, ` +
        `the rolls and the held value decide where a token goes, give the kind movement: "alone" ` +
        `(or "blocking", for a queue or a heap).`,
    );
  }
  if (own.length > 0) await probe(lone, (await lone.reachFrom(squares, effort)).keys, effort);
}
