import type { Game } from "../game";
import { Outcomes } from "../outcomes";
import { type Space, winKey } from "../../../markov/chain";
import { EXACT_LIMITS } from "./limits";
import { type LoneToken, replay, tooBig } from "./lone";

/**
 * Two tokens that can block each other. A state is who moves next, each token's own state, and who is ahead
 * if they wait in one line. Blocking only delays a token, so it has no states that a lone one lacks.
 */
export class Pair implements Space {
  readonly start: number = 0;
  readonly seats: number = 2;
  readonly turnStartsBelow: number;
  private readonly outcomes: Outcomes;
  private readonly keys: readonly number[];
  private readonly places: Map<number, number>;

  constructor(
    private readonly lone: LoneToken,
    /** The lone token's states, and the moves that were replayed to find them. */
    states: readonly number[],
    moves: number,
  ) {
    const { pairs, moves: mostMoves } = EXACT_LIMITS;
    if (states.length ** 2 > pairs) throw tooBig("pairs of states, as its two tokens share queues", pairs);
    if (2 * states.length * moves > mostMoves) throw tooBig("moves to replay", mostMoves);
    this.outcomes = new Outcomes(lone.board, 2, lone.rules, lone.faces);
    this.turnStartsBelow = 2 * states.length ** 2;
    this.keys = states.toSorted((a, b) => a - b);
    this.places = new Map(this.keys.map((key, place) => [key, place]));
  }

  step(key: number, onOutcome: (next: number, chance: number) => void): void {
    const { lone, keys } = this;
    const ahead = key & 1;
    const both = key >> 1;
    const own = [keys[Math.floor(both / keys.length) % keys.length], keys[both % keys.length]];
    const mover = key < this.turnStartsBelow ? 0 : 1;
    replay(
      this.outcomes,
      mover,
      (game) => {
        lone.place(game, ahead, own[ahead]);
        lone.place(game, 1 - ahead, own[1 - ahead]);
      },
      (game, chance) => onOutcome(game.winner < 0 ? this.keyOf(game) : winKey(game.winner), chance),
    );
  }

  /** The mover comes first, so that a step sweeps only its own half of the states. */
  private keyOf(game: Game): number {
    const { lone, keys, places } = this;
    const [first, second] = [lone.keyOf(game, 0), lone.keyOf(game, 1)];
    const { square } = game.tokens[0];
    const inOneLine = square === game.tokens[1].square && lone.isInLine(first) && lone.isInLine(second);
    const row = game.mover * keys.length + (places.get(first) as number);
    const ahead = inOneLine ? game.waiting(square)[0].player : 0;
    return 2 * (row * keys.length + (places.get(second) as number)) + ahead;
  }
}
