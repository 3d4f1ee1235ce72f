import { type Space, winKey } from "../../../markov/chain";
import type { Game } from "../game";
import { Outcomes } from "../outcomes";
import { EXACT_LIMITS, tooBig } from "./limits";
import { type LoneToken, replay } from "./lone";

/** A token's own key, and its player. */
type Placing = readonly [player: number, key: number];

/** In how many orders the tokens could wait in line. */
export function ordersOf(players: number): number {
  return players > 1 ? players * ordersOf(players - 1) : 1;
}

/**
 * Tokens that can block or bump each other, a move at a time. A state is a mixed-radix number. Its digits are who
 * moves next, each token's own key, the order in which they wait in line, and the mover's streak. The mover is the
 * first digit, so that the states in which one player is to move lie together.
 */
export class Joint implements Space {
  readonly start: number;
  readonly turnStartsBelow: number;
  private readonly outcomes: Outcomes;
  private readonly keys: readonly number[];
  private readonly places: Map<number, number>;
  private readonly orders: number;

  /** `keys` lists every key that one token can have. */
  constructor(
    private readonly lone: LoneToken,
    readonly seats: number,
    keys: readonly number[],
  ) {
    const { board, rules, die, states } = lone;
    this.outcomes = new Outcomes(board, seats, rules, die);
    this.keys = keys.toSorted((a, b) => a - b);
    this.places = new Map(this.keys.map((key, place) => [key, place]));
    this.orders = keys.some((key) => lone.isInLine(key)) ? ordersOf(seats) : 1;
    this.turnStartsBelow = states.stateOf(keys.length ** seats * this.orders);
    this.start = this.stateIn(this.outcomes.game);
  }

  step(state: number, onOutcome: (next: number, chance: number) => void): void {
    const { states } = this.lone;
    const placings = this.placingsOf(states.keyIn(state));
    replay(
      this.outcomes,
      Math.floor(state / this.turnStartsBelow),
      (game) => {
        for (const [player, key] of placings) states.place(game, player, key);
        game.streak = states.streakOf(state);
      },
      (game, chance) => onOutcome(game.winner < 0 ? this.stateIn(game) : winKey(game.winner), chance),
    );
  }

  check(states: number): void {
    const most = 4 * EXACT_LIMITS.pairs;
    if (states > most) throw tooBig("states of its tokens together", most);
  }

  private stateIn(game: Game): number {
    const { states } = this.lone;
    let [digits, order] = [game.mover, 0];
    for (const token of game.tokens) {
      digits = digits * this.keys.length + (this.places.get(states.keyOf(token)) as number);
      if (this.orders > 1)
        order = order * (this.seats - token.player) + this.laterPlayersAhead(game, token.player);
    }
    return states.stateOf(digits * this.orders + order, game.streak);
  }

  /** How many of the players after this one wait ahead of it in its line. These counts fix every line's order. */
  private laterPlayersAhead(game: Game, player: number): number {
    const token = game.tokens[player];
    const isMet = game.tokens.some((other) => other.player > player && other.square === token.square);
    if (!isMet || !this.lone.isInLine(this.lone.states.keyOf(token))) return 0;
    const line = game.waiting(token.square);
    return line.slice(0, line.indexOf(token)).filter((other) => other.player > player).length;
  }

  /** The tokens in an order in which to set them down, so that each line comes out as it was. */
  private placingsOf(joint: number): Placing[] {
    const { lone, keys, seats, orders } = this;
    const lines = new Map<number, Placing[]>();
    let [digits, order] = [Math.floor(joint / orders), joint % orders];
    for (let player = seats - 1; player >= 0; player--) {
      const key = keys[digits % keys.length];
      // Tokens that are in no line go together under -1, where their order does not matter.
      const square = lone.isInLine(key) ? lone.states.squareOf(key) : -1;
      lines.set(square, (lines.get(square) ?? []).toSpliced(order % (seats - player), 0, [player, key]));
      [digits, order] = [Math.floor(digits / keys.length), Math.floor(order / (seats - player))];
    }
    return [...lines.values()].flat();
  }
}
