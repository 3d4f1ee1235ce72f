// The rules of the board game, in the order of "A move" in docs/rules.md, with a step for each rule of
// docs/house-rules.md. What each square does is in squares/.
import { type Board, missesOn, type Tile } from "./board";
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

/** What a house rule did to a token. */
export type Ruling = "missed" | "thirdLost" | "thirdHome" | "notEntered" | "bumped";

/** `--from`: where a player's token begins. */
export function firstSquare({ board, rules }: Pick<Game, "board" | "rules">, player: number): number {
  return (typeof rules.from === "object" ? rules.from[player] : undefined) ?? board.start;
}

export class Game {
  /** One for each player, in the order of play. */
  tokens: readonly Token[] = [];
  /** The player whose move is next, counted from 0. */
  mover: number = 0;
  /** How many times in a row the mover has rolled the `again` roll in this turn. */
  streak: number = 0;
  /** The turn of the latest move. */
  turn: number = 0;
  /** Turns in which every player has finished moving. */
  wholeTurns: number = 0;
  /** Moves made so far. */
  moves: number = 0;
  /** Moves in which a token left a hold, landed, or went home on a third roll. */
  activeMoves: number = 0;
  /** The player who has won, or -1. */
  winner: number = -1;
  readonly stocks: Stocks;
  /** Called with each square that a token lands on, before the square acts. */
  onLanding: ((square: number) => void) | undefined = undefined;
  onRuling: ((ruling: Ruling, token: Token) => void) | undefined = undefined;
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

  /** Puts every token where it begins, and fills the pots. */
  reset(): void {
    for (const token of this.tokens) this.containers[token.square] = undefined;
    const tokens: Token[] = [];
    for (let player = 0; player < this.players; player++) {
      tokens.push({ player, square: firstSquare(this, player), value: 0, misses: 0, treasure: 0 });
    }
    this.tokens = tokens;
    this.mover = this.streak = this.turn = this.wholeTurns = this.moves = this.activeMoves = 0;
    this.winner = -1;
    this.stocks.refill();
  }

  /** Makes this many moves, or fewer if somebody wins or turn `lastTurn` is over. */
  play(moves: number, lastTurn: number = Infinity): void {
    for (let made = 0; made < moves && this.winner < 0 && this.wholeTurns < lastTurn; made++) {
      this.turn = this.wholeTurns + 1;
      const movesAgain = this.move(this.tokens[this.mover]);
      this.moves++;
      if (movesAgain) this.streak++;
      else this.passPlay();
    }
  }

  private passPlay(): void {
    this.streak = 0;
    if (++this.mover < this.players) return;
    this.mover = 0;
    this.wholeTurns++;
  }

  /** Makes one move, and gives whether the same player moves again. */
  private move(token: Token): boolean {
    // 1. The player rolls, held or not.
    const roll = this.die.roll();
    const isAgain = roll === this.rules.again;

    // A house rule may end the move here.
    if (this.missesMove(token) || (isAgain && this.losesThirdRoll(token))) return false;
    if (this.waitsToEnter(token, roll)) return isAgain;

    // 2. A free token's steps are the roll. A held token stays unless its hold lets it go.
    const wasHeld = isHeld(token);
    const steps = wasHeld ? this.leaveHold(token, roll) : roll;
    if (steps === null) return isAgain;

    // 3. The target is the square plus the steps, within the board's ends.
    const target = this.withinEnds(token.square, token.square + steps);
    if (wasHeld || target !== token.square) this.activeMoves++;

    // 4. A token that ends where it stood has not landed, and is not caught again.
    if (target === token.square) return isAgain;

    // 5. Otherwise it lands, and may win, bump others, be caught, or have moves to miss.
    this.land(token, target, roll);
    if (token.square === this.board.finish) {
      this.winner = token.player;
      return false;
    }
    if (this.rules.bump) this.bumpOthers(token);
    const tile = this.board.tileAt(token.square);
    if (tile?.kind.hold) this.hold(token, this.valueWhenCaught(roll, wasHeld));
    if (!tile?.kind.misses) return isAgain;
    token.misses = missesOn(tile);
    return false;
  }

  /** After a `Skip`, the player rolls and nothing changes. */
  private missesMove(token: Token): boolean {
    if (token.misses === 0) return false;
    token.misses--;
    this.onRuling?.("missed", token);
    return true;
  }

  /** `--third`: the third `again` roll in a row may be lost, or send the token home. */
  private losesThirdRoll(token: Token): boolean {
    const { third = "free" } = this.rules;
    if (this.streak < 2 || third === "free") return false;
    if (third === "home" && token.square !== this.board.start) {
      this.activeMoves++;
      this.sendHome(token);
    }
    this.onRuling?.(third === "home" ? "thirdHome" : "thirdLost", token);
    return true;
  }

  /** `--enter`: a token on the start moves only with that roll. */
  private waitsToEnter(token: Token, roll: number): boolean {
    const { enter } = this.rules;
    if (typeof enter !== "number" || roll === enter || token.square !== this.board.start) return false;
    this.onRuling?.("notEntered", token);
    return true;
  }

  /** `--bump`: each free opponent on the lander's square goes to the start. */
  private bumpOthers(lander: Token): void {
    if (lander.square === this.board.start) return;
    for (const token of this.tokens) {
      if (token === lander || token.square !== lander.square || isHeld(token)) continue;
      this.sendHome(token);
      this.onRuling?.("bumped", token);
    }
  }

  /** Puts a token on the start, free and with no moves to miss. It keeps its treasure. */
  private sendHome(token: Token): void {
    if (isHeld(token)) this.containers[token.square]?.remove(token);
    token.square = this.board.start;
    token.value = token.misses = 0;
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
