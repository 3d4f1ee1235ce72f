// The solver's states leave out treasure and stock, so a square whose movement depends on them is refused.
import { listed } from "../../../core/format";
import type { Effort } from "../../../markov/effort";
import { ScriptedDie } from "../die";
import { isApproved } from "../fast/approval";
import { Game } from "../game";
import type { Kind } from "../squares/kind";
import { cannotSolve } from "./limits";
import { LoneToken, replay } from "./lone";

/** A token's treasure and a square's stock to try a move with. `null` is the stock that the square begins with. */
type Probe = readonly [treasure: number, stock: number | null];

const PROBES: readonly Probe[] = [
  ...[1, 2, 3, 5, 10, 31, 100, 1_000_003, -1].map((treasure) => [treasure, null] as const),
  ...[0, 1, 2, 3, 10, 1_000_003, -1].map((stock) => [0, stock] as const),
  [1_000_003, 0],
  [1_000_003, 1_000_003],
];

/**
 * Fresh rolls can give one move a million outcomes, which are too many to probe. So this many are all probed, then
 * every second one of the next so many, every third one of the next, and so on.
 */
const OUTCOMES_PROBED_IN_FULL = 1_000;

/** One way in which a move went, with no treasure and with each square's first stock. */
interface Outcome {
  readonly key: number;
  readonly rolls: readonly number[];
  readonly next: number;
  /** The kinds that acted in it, and that the user has written or changed. */
  readonly ownKinds: readonly Kind[];
}

/** The outcomes to probe, of the move from `key`. */
function outcomesFrom({ board, outcomes, states }: LoneToken, key: number): Outcome[] {
  const chosen: Outcome[] = [];
  let squares: number[] = [];
  let [count, nextChosen] = [0, 0];
  outcomes.game.onLanding = (square) => squares.push(square);
  const arrange = (game: Game): void => {
    squares = states.isHeld(key) ? [states.squareOf(key)] : [];
    states.place(game, 0, key);
  };
  replay(outcomes, 0, arrange, (game) => {
    if (count++ < nextChosen) return;
    const ownKinds = squares
      .flatMap((square) => board.kindAt(square) ?? [])
      .filter((kind) => !isApproved(kind));
    if (ownKinds.length === 0) return;
    chosen.push({ key, rolls: outcomes.rolls(), next: states.stateIn(game), ownKinds });
    nextChosen = count + Math.floor(count / OUTCOMES_PROBED_IN_FULL);
  });
  return chosen;
}

/** Plays outcomes again with other treasure and stock, and refuses a kind that then moves a token differently. */
class Prober {
  private readonly game: Game;
  private outcome!: Outcome;
  private rollsUsed: number = 0;
  private stock: number | null = null;

  constructor(private readonly lone: LoneToken) {
    const die = new ScriptedDie(() => this.outcome.rolls[this.rollsUsed++] ?? this.refuse());
    this.game = new Game(lone.board, 1, lone.rules, die);
    this.game.onLanding = (square) => this.setStock(square);
  }

  check(outcome: Outcome, [treasure, stock]: Probe): void {
    const { game } = this;
    const { states } = this.lone;
    const { key, rolls, next } = outcome;
    this.outcome = outcome;
    this.rollsUsed = 0;
    this.stock = stock;
    game.reset();
    states.place(game, 0, key);
    game.tokens[0].treasure = treasure;
    if (states.isHeld(key)) this.setStock(states.squareOf(key));
    game.play(1);
    if (states.stateIn(game) !== next || this.rollsUsed !== rolls.length) this.refuse();
  }

  private setStock(square: number): void {
    const kind = this.lone.board.kindAt(square);
    if (this.stock !== null && kind && !isApproved(kind)) this.game.stocks.set(square, this.stock);
  }

  private refuse(): never {
    const names = new Set(this.outcome.ownKinds.map((kind) => kind.name));
    throw cannotSolve(
      `${listed([...names], "or")} declares its movement, but where it sends a token depends on treasure, ` +
        "stock or something else that an exact answer cannot follow.",
    );
  }
}

/** A declaration can be false, so the moves that meet a user's square are tried with each probe. */
async function probe(
  { board, rules, die }: LoneToken,
  keys: readonly number[],
  effort: Effort,
): Promise<void> {
  // A new one, so that these moves do not count against the solver's own limit.
  const lone = new LoneToken(board, rules, die);
  const prober = new Prober(lone);
  for (const key of keys) {
    if (effort.due()) await effort.pause();
    for (const outcome of outcomesFrom(lone, key)) {
      for (const each of PROBES) prober.check(outcome, each);
      if (effort.due()) await effort.pause();
    }
  }
}

/** Refuses a board unless every kind on it can be solved, for tokens that begin on `squares`. */
export async function checkKinds(lone: LoneToken, squares: readonly number[], effort: Effort): Promise<void> {
  const own = lone.board.kindsInUse().filter((kind) => !isApproved(kind));
  const undeclared = own.filter((kind) => kind.movement === undefined).map((kind) => kind.name);
  if (undeclared.length > 0) {
    throw cannotSolve(
      `Cannot solve a board with ${listed(undeclared)}, whose movement is not declared. If only the square's numbers, ` +
        `the rolls and the held value decide where a token goes, give the kind movement: "alone" ` +
        `(or "blocking", for a queue or a heap).`,
    );
  }
  if (own.length > 0) await probe(lone, (await lone.reachFrom(squares, effort)).keys, effort);
}
