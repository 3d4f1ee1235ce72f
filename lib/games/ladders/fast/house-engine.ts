// The steps of house-moves.ts, around each move of another fast engine.
import type { Rules } from "../rules";
import type { Engine } from "../study/engine";
import type { FastEngine } from "./engine";
import { TRAIT_BITS } from "./layout";
import * as memory from "./memory";

const { ARRAYS, TOKEN_BITS } = memory;
const { amount, landing, rolls, tokens } = ARRAYS;
const { skips: SKIPS } = TRAIT_BITS;

const TOKEN_SIZE = 1 << TOKEN_BITS;
/** The last of a token's numbers, which the other engines leave alone: the moves that it has still to miss. */
const MISSES = TOKEN_SIZE - 1;

export class HouseEngine implements Engine {
  readonly players: number;
  moves: number = 0;
  wholeTurns: number = 0;
  private mover: number = 0;
  private streak: number = 0;
  /** These two are 0 when the rule is off. */
  private readonly again: number;
  private readonly enter: number;
  private readonly bumps: boolean;

  constructor(
    private readonly plain: FastEngine,
    private readonly rules: Rules,
  ) {
    this.players = plain.players;
    this.again = typeof rules.again === "number" ? rules.again : 0;
    this.enter = typeof rules.enter === "number" ? rules.enter : 0;
    this.bumps = rules.bump === true;
  }

  get turn(): number {
    return this.wholeTurns + (this.mover > 0 || this.streak > 0 ? 1 : 0);
  }

  get activeMoves(): number {
    return this.plain.activeMoves;
  }

  get winner(): number {
    return this.plain.winner;
  }

  squareOf(player: number): number {
    return this.plain.squareOf(player);
  }

  treasureOf(player: number): number {
    return this.plain.treasureOf(player);
  }

  begin(game: number, board: number): void {
    const { from } = this.rules;
    this.plain.begin(game, board);
    this.moves = this.wholeTurns = this.mover = this.streak = 0;
    for (let player = 0; player < this.players; player++) {
      if (typeof from === "object") this.plain.putFree(player << TOKEN_BITS, from[player]);
      tokens[(player << TOKEN_BITS) + MISSES] = 0;
    }
  }

  play(moves: number, lastTurn: number = Infinity): void {
    const { plain } = this;
    const batch = plain.rolls;
    const size = this.players << TOKEN_BITS;
    plain.lease.take();
    for (let made = 0; made < moves && plain.winner < 0 && this.wholeTurns < lastTurn; made++) {
      if (batch.end - batch.next < 2) batch.refill();
      const token = this.mover;
      // Masks, since a branch on whether play passes would often be mispredicted.
      const passes = (this.move(token, rolls[batch.next++]) - 1) | 0;
      const wraps = passes & ((size - TOKEN_SIZE - 1 - token) >> 31);
      this.streak = (this.streak + 1) & ~passes;
      this.mover = (token + (TOKEN_SIZE & passes)) & ~wraps;
      this.wholeTurns -= wraps;
      this.moves++;
    }
  }

  /** Makes one move. Gives 1 if the same player moves again, and otherwise 0. */
  private move(token: number, roll: number): number {
    const { plain } = this;
    // 1 if the roll is the `again` roll, and otherwise 0.
    const isAgain = ((roll ^ this.again) - 1) >>> 31;
    if (tokens[token | MISSES] > 0) {
      tokens[token | MISSES]--;
      return 0;
    }
    if (this.streak >= 2 && isAgain === 1 && (this.rules.third ?? "free") !== "free") {
      if (this.rules.third === "home" && plain.squareOfToken(token) !== plain.start) {
        plain.activeMoves++;
        this.sendHome(token);
      }
      return 0;
    }
    if (this.enter !== 0 && plain.squareOfToken(token) === plain.start && roll !== this.enter) return isAgain;

    if (!plain.moveOnce(token, roll)) return isAgain;
    if (plain.winner >= 0) return 0;
    const square = plain.squareOfToken(token);
    if (this.bumps && square !== plain.start) this.bumpOthers(token, square);
    if (((landing[square] >> SKIPS) & 1) === 0) return isAgain;
    tokens[token | MISSES] = amount[square];
    return 0;
  }

  private bumpOthers(lander: number, square: number): void {
    const { plain } = this;
    for (let token = (this.players - 1) << TOKEN_BITS; token >= 0; token -= TOKEN_SIZE) {
      // This is 0 only for another token on the same square. One rare branch is faster than two unpredictable ones.
      const differs = (plain.squareOfToken(token) ^ square) | (((token ^ lander) - 1) >>> 31);
      if (differs === 0 && plain.valueOfToken(token) === 0) this.sendHome(token);
    }
  }

  private sendHome(token: number): void {
    this.plain.putFree(token, this.plain.start);
    tokens[token + MISSES] = 0;
  }
}
