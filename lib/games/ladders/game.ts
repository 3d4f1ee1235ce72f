// The rules of the board game, in the order of "A move" in docs/rules.md. What each square does is in squares/.
import type { Board, Tile } from "./board";
import type { Container } from "./containers/container";
import { newContainer } from "./containers/containers";
import type { Die } from "./die";
import type { Rules } from "./rules";
import { isJump } from "./squares/jumps";
import type { Holding } from "./squares/kind";
import { Stocks } from "./stocks";
import { isHeld, type Token } from "./token";
import { SquareVisit } from "./visit";

/** Squares of a user's own could pass a token round for ever, so it rests on the last of this many. */
const MOST_LANDINGS = 100;

export class Game {
  /** One for each player, in the order of play. */
  tokens: readonly Token[] = [];
  /** The player whose move is next, counted from 0. */
  mover: number = 0;
  /** Moves made so far. */
  moves: number = 0;
  /** Moves in which a token left a hold or landed. */
  activeMoves: number = 0;
  /** The player who has won, or -1. */
  winner: number = -1;
  readonly stocks: Stocks;
  /** Called with each square that a token lands on, before the square acts. */
  onLanding: ((square: number) => void) | undefined = undefined;
  /** The list, queue or heap of each hold that has caught a token, by square. */
  private readonly containers: (Container | undefined)[];

  constructor(
    readonly board: Board,
    readonly players: number,
    readonly rules: Rules,
    readonly die: Die,
  ) {
    this.stocks = new Stocks(board);
    this.containers = new Array(board.finish + 1);
    this.reset();
  }

  /** The turn of the latest move. */
  get turn(): number {
    return Math.ceil(this.moves / this.players);
  }

  /** Puts every token on the start, and fills the pots. */
  reset(): void {
    for (const token of this.tokens) this.containers[token.square] = undefined;
    const tokens: Token[] = [];
    for (let player = 0; player < this.players; player++) {
      tokens.push({ player, square: this.board.start, value: 0, treasure: 0 });
    }
    this.tokens = tokens;
    this.mover = this.moves = this.activeMoves = 0;
    this.winner = -1;
    this.stocks.refill();
  }

  /** Makes this many moves, or fewer if somebody wins. */
  play(moves: number): void {
    for (let made = 0; made < moves && this.winner < 0; made++) {
      this.move(this.tokens[this.mover]);
      this.moves++;
      this.mover = this.mover + 1 < this.players ? this.mover + 1 : 0;
    }
  }

  private move(token: Token): void {
    // 1. The player rolls, held or not.
    const roll = this.die.roll();

    // 2. A free token's steps are the roll. A held token stays unless its hold lets it go.
    const wasHeld = isHeld(token);
    const steps = wasHeld ? this.leaveHold(token, roll) : roll;
    if (steps === null) return;

    // 3. The target is the square plus the steps, within the board's ends.
    const target = this.withinEnds(token.square, token.square + steps);
    if (wasHeld || target !== token.square) this.activeMoves++;

    // 4. A token that ends where it stood has not landed, and is not caught again.
    if (target === token.square) return;

    // 5. Otherwise it lands, and may win or be caught.
    this.land(token, target, roll);
    if (token.square === this.board.finish) this.winner = token.player;
    else if (this.board.kindAt(token.square)?.hold) this.hold(token, this.valueWhenCaught(roll, wasHeld));
  }

  /** Frees the token and gives its steps, or gives `null` if it must stay. */
  private leaveHold(token: Token, roll: number): number | null {
    const tile = this.board.tileAt(token.square) as Tile;
    const holding = tile.kind.hold as Holding;
    if (holding.mustMatch?.(this.rules) && roll !== token.value) return null;

    const container = this.containers[token.square] as Container;
    if (!container.allows(token)) return null;

    const visit = new SquareVisit(this, tile, token, roll);
    if (holding.opens && !holding.opens(visit)) return null;

    const steps = visit.whole("its steps", holding.steps(visit));
    if (this.isHeldForEver(token.square + steps)) return null;

    container.remove(token);
    token.value = 0;
    return steps;
  }

  /** To the letter of the course's wording, a token whose exit would pass the finish never leaves. */
  private isHeldForEver(exit: number): boolean {
    return this.rules.literal && this.rules.overshoot === "stay" && exit > this.board.finish;
  }

  /** Where a token goes from `from` when it aims at a square that may be past either end. */
  private withinEnds(from: number, aim: number): number {
    const { start, finish } = this.board;
    if (aim <= finish) return Math.max(start, aim);
    switch (this.rules.overshoot) {
      case "stay":
        return from;
      case "bounce":
        return Math.max(start, finish - (aim - finish));
      case "win":
        return finish;
    }
  }

  /** Lands on the target, and then on each square that the token is sent on to, so that jumps chain. */
  private land(token: Token, target: number, roll: number): void {
    let landings = 0;
    do {
      token.square = target;
      this.onLanding?.(target);
      const tile = this.board.tileAt(target);
      if (!tile?.kind.land) return;
      target = this.withinEnds(target, new SquareVisit(this, tile, token, roll).land());
      // A board has no circle of ladders and snakes alone, so they are not counted.
      if (!isJump(tile.kind)) landings++;
    } while (target !== token.square && landings < MOST_LANDINGS);
  }

  /** From hold to hold it is a fresh roll, or a +2 hold and a -2 hold could trade the token for ever. */
  private valueWhenCaught(roll: number, wasHeld: boolean): number {
    return wasHeld && !this.rules.literal ? this.die.roll() : roll;
  }

  private hold(token: Token, value: number): void {
    token.value = value;
    const { container } = this.board.kindAt(token.square)?.hold as Holding;
    this.containers[token.square] ??= newContainer(container, this.rules);
    this.containers[token.square]?.add(token);
  }

  /** The tokens held on a square, the next to leave first. */
  waiting(square: number): Token[] {
    return this.containers[square]?.inOrder() ?? [];
  }

  /** Sets a free token down without landing, to try a move. With a value it is held, as the latest to arrive. */
  place(player: number, square: number, value: number): void {
    this.tokens[player].square = square;
    if (value !== 0) this.hold(this.tokens[player], value);
  }
}
