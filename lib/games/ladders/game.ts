// The rules of the board game, in the order of "A move" in docs/rules.md. What each square does is in squares/, and
// the optional steps around a move are in house-moves.ts.
import { type Board, missesOn, type Tile } from "./board";
import type { Container } from "./containers/container";
import { newContainer } from "./containers/containers";
import type { Die } from "./die";
import { needsHouseSteps, moveUnderHouseRules, type Ruling } from "./house-moves";
import type { Rules } from "./rules";
import { isJump } from "./squares/jumps";
import type { Holding } from "./squares/kind";
import { Stocks } from "./stocks";
import { isHeld, type Token } from "./token";
import { SquareVisit } from "./visit";

/** A user's own squares could pass a token round for ever, so a move ends after this many landings on them. */
const MOST_LANDINGS = 100;

/** `--from`: where a player's token begins. */
export function firstSquare({ board, rules }: Pick<Game, "board" | "rules">, player: number): number {
  return (typeof rules.from === "object" ? rules.from[player] : undefined) ?? board.start;
}

/** Where each player's token begins. */
export function firstSquares(game: Pick<Game, "board" | "rules">, players: number): number[] {
  return Array.from({ length: players }, (_, player) => firstSquare(game, player));
}

export class Game {
  /** One for each player, in the order of play. */
  readonly tokens: readonly Token[];
  /** The player whose move is next, counted from 0. */
  mover: number = 0;
  /** How many times in a row the mover has rolled the `again` roll in this turn. */
  streak: number = 0;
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
  private readonly visit: SquareVisit;
  private readonly needsHouseSteps: boolean;
  /** The list, queue or heap of each hold that has caught a token, by square. */
  private readonly containers: (Container | undefined)[];

  constructor(
    readonly board: Board,
    readonly players: number,
    readonly rules: Rules,
    readonly die: Die,
  ) {
    this.needsHouseSteps = needsHouseSteps(rules);
    this.stocks = new Stocks(board);
    this.containers = new Array(board.finish + 1);
    const tokens: Token[] = [];
    for (let player = 0; player < players; player++) {
      tokens.push({ player, square: board.start, value: 0, awaits: 0, misses: 0, treasure: 0 });
    }
    this.tokens = tokens;
    this.visit = new SquareVisit(this);
    this.reset();
  }

  /** The turn of the latest move. */
  get turn(): number {
    const isUnderWay = this.mover > 0 || this.streak > 0;
    return this.wholeTurns + (isUnderWay ? 1 : 0);
  }

  /** Puts every token where it begins, and fills the pots. */
  reset(): void {
    for (const token of this.tokens) {
      this.containers[token.square] = undefined;
      token.square = firstSquare(this, token.player);
      token.value = token.awaits = token.misses = token.treasure = 0;
    }
    this.mover = this.streak = this.wholeTurns = this.moves = this.activeMoves = 0;
    this.winner = -1;
    this.stocks.refill();
  }

  /** Makes this many moves, or fewer if somebody wins or turn `lastTurn` is over. */
  play(moves: number, lastTurn: number = Infinity): void {
    for (let made = 0; made < moves && this.winner < 0 && this.wholeTurns < lastTurn; made++) {
      const token = this.tokens[this.mover];
      // 1. The player rolls, held or not.
      const roll = this.die.roll();
      let movesAgain = false;
      if (this.needsHouseSteps || token.misses > 0) movesAgain = moveUnderHouseRules(this, token, roll);
      else this.move(token, roll);
      this.moves++;
      if (movesAgain) this.streak++;
      else this.passPlay();
    }
  }

  private passPlay(): void {
    this.streak = 0;
    this.mover = (this.mover + 1) % this.players;
    this.wholeTurns += Number(this.mover === 0);
  }

  /** The rest of a move, once the player has rolled. Gives whether the token landed. */
  move(token: Token, roll: number): boolean {
    // 2. A held token stays unless it has the roll that it waits for, and its hold lets it go.
    if (token.awaits !== 0 && roll !== token.awaits) return false;
    return token.value === 0 ? this.advance(token, roll, roll, false) : this.leaveHold(token, roll);
  }

  private leaveHold(token: Token, roll: number): boolean {
    const container = this.containers[token.square] as Container;
    if (!container.allows(token)) return false;

    const tile = this.board.tileAt(token.square) as Tile;
    const holding = tile.kind.hold as Holding;
    const visit = this.visit.of(token, tile, roll);
    if (holding.opens && !holding.opens(visit)) return false;

    const steps = visit.whole("its steps", holding.steps(visit));
    if (this.isHeldForEver(token.square + steps)) return false;

    container.remove(token);
    token.value = token.awaits = 0;
    return this.advance(token, steps, roll, true);
  }

  /** Takes a token its steps: the roll if it was free, or what its hold gave it. */
  private advance(token: Token, steps: number, roll: number, wasHeld: boolean): boolean {
    // 3. The target is the square plus the steps, within the board's ends.
    const target = this.withinEnds(token.square, token.square + steps);
    if (target !== token.square || wasHeld) this.activeMoves++;

    // 4. A token that ends where it stood has not landed, and is not caught again.
    if (target === token.square) return false;

    // 5. Otherwise it lands, and may win, be caught, or have moves to miss.
    const tile = this.land(token, target, roll);
    if (token.square === this.board.finish) this.winner = token.player;
    else if (tile?.kind.hold) this.hold(token, tile.kind.hold, this.valueWhenCaught(roll, wasHeld));
    else if (tile?.kind.misses) token.misses = missesOn(tile);
    return true;
  }

  /** To the letter of the course's wording, a token whose exit would pass the finish never leaves. */
  private isHeldForEver(exit: number): boolean {
    return this.rules.literal && this.rules.overshoot === "stay" && exit > this.board.finish;
  }

  /** Where a token goes from `from` when it aims at a square that may be past either end. */
  private withinEnds(from: number, aim: number): number {
    return aim <= this.board.finish ? Math.max(this.board.start, aim) : this.pastFinish(from, aim);
  }

  private pastFinish(from: number, aim: number): number {
    const { start, finish } = this.board;
    switch (this.rules.overshoot) {
      case "stay":
        return from;
      case "bounce":
        return Math.max(start, finish - (aim - finish));
      case "win":
        return finish;
    }
  }

  /** Lands on the target, and on each square that the token is sent on to, so that jumps chain. Gives the last. */
  private land(token: Token, target: number, roll: number): Tile | undefined {
    for (let landings = 0; ;) {
      token.square = target;
      this.onLanding?.(target);
      const tile = this.board.tileAt(target);
      if (!tile?.kind.land) return tile;
      target = this.withinEnds(target, this.visit.of(token, tile, roll).land());
      if (target === token.square) return tile;
      // A board has no circle of ladders and snakes alone, so they are not counted.
      if (!isJump(tile.kind) && ++landings === MOST_LANDINGS) return tile;
    }
  }

  /**
   * A token that goes from hold to hold gets a fresh roll. Otherwise two holds could swap it back and forth
   * for ever.
   */
  private valueWhenCaught(roll: number, wasHeld: boolean): number {
    return wasHeld && !this.rules.literal ? this.die.roll() : roll;
  }

  private hold(token: Token, holding: Holding, value: number): void {
    token.value = value;
    token.awaits = holding.mustMatch?.(this.rules) ? value : 0;
    const container = (this.containers[token.square] ??= newContainer(holding.container, this.rules));
    container.add(token);
  }

  /** Puts a token on the start, free and with no moves to miss. It keeps its treasure. */
  sendHome(token: Token): void {
    if (isHeld(token)) this.containers[token.square]?.remove(token);
    token.square = this.board.start;
    token.value = token.awaits = token.misses = 0;
  }

  /** The tokens held on a square, the next to leave first. */
  waiting(square: number): Token[] {
    return this.containers[square]?.inOrder() ?? [];
  }

  /** Sets a free token down without landing, to try a move. With a value it is held, as the latest to arrive. */
  place(player: number, square: number, value: number): void {
    this.tokens[player].square = square;
    if (value !== 0) this.hold(this.tokens[player], this.board.kindAt(square)?.hold as Holding, value);
  }
}
