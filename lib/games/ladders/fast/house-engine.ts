// The steps of house-moves.ts, around each of the direct engine's moves.
import type { Setup } from "../setup";
import type { Boards } from "../study/boards";
import * as direct from "./direct-engine";
import { TOKEN_FIELDS } from "./engine";
import { TRAIT_BITS } from "./layout";
import * as memory from "./memory";

const { ARRAYS, TOKEN_BITS } = memory;
const { amount, landing, rolls, tokens } = ARRAYS;
const { leaveAnyLine, setFree } = direct;
const { skips: SKIPS } = TRAIT_BITS;

// A token's numbers.
const { value: VALUE } = TOKEN_FIELDS;
const { square: SQUARE, count: MISSES } = direct.DIRECT_FIELDS;

const TOKEN_SIZE = 1 << TOKEN_BITS;

function sendHome(token: number, start: number): void {
  leaveAnyLine(token);
  setFree(token, start);
  tokens[token + MISSES] = 0;
}

export class HouseEngine extends direct.DirectEngine {
  private turnsBegun: number = 0;
  private turnsOver: number = 0;
  private streak: number = 0;
  /** These two are 0 when the rule is off. */
  private readonly again: number;
  private readonly enter: number;
  private readonly third: "free" | "lost" | "home";
  private readonly bumps: boolean;

  constructor(setup: Setup, boards: Boards) {
    super(setup, boards);
    const { again, enter, third = "free", bump = false } = setup.rules;
    this.again = typeof again === "number" ? again : 0;
    this.enter = typeof enter === "number" ? enter : 0;
    this.third = third;
    this.bumps = bump;
  }

  override get turn(): number {
    return this.turnsBegun;
  }

  override get wholeTurns(): number {
    return this.turnsOver;
  }

  override begin(game: number, board: number): void {
    const { from } = this.rules;
    super.begin(game, board);
    this.turnsBegun = this.turnsOver = this.streak = 0;
    for (let player = 0; player < this.players; player++) {
      setFree(player << TOKEN_BITS, typeof from === "object" ? from[player] : this.start);
      tokens[(player << TOKEN_BITS) + MISSES] = 0;
    }
  }

  override play(moves: number, lastTurn: number = Infinity): void {
    this.lease.take();
    const size = this.players << TOKEN_BITS;
    const last = this.moves + moves;
    while (this.moves < last && this.winner < 0 && this.turnsOver < lastTurn) {
      while (this.rolls.end - this.rolls.next < 2) this.rolls.refill();
      const token = this.mover;
      this.turnsBegun = this.turnsOver + 1;
      if (this.move(token, rolls[this.rolls.next])) {
        this.streak++;
        this.mover = token;
        continue;
      }
      const isLast = (size - TOKEN_SIZE - 1 - token) >> 31;
      this.streak = 0;
      this.mover = (token + TOKEN_SIZE) & ~isLast;
      this.turnsOver -= isLast;
    }
  }

  /** Makes one move, and gives whether the same player moves again. */
  private move(token: number, roll: number): boolean {
    const isAgain = roll === this.again;
    if (tokens[token + MISSES] > 0) {
      tokens[token + MISSES]--;
      return this.passOver(false);
    }
    if (this.streak >= 2 && isAgain && this.third !== "free") {
      if (this.third === "home" && tokens[token + SQUARE] !== this.start) {
        this.activeMoves++;
        sendHome(token, this.start);
      }
      return this.passOver(false);
    }
    if (this.enter !== 0 && tokens[token + SQUARE] === this.start && roll !== this.enter) {
      return this.passOver(isAgain);
    }

    const landings = this.activeMoves - this.freedInPlace;
    this.playRolls(this.rolls.next + 1);
    if (this.activeMoves - this.freedInPlace === landings) return isAgain;
    if (this.winner >= 0) return false;
    const square = tokens[token + SQUARE];
    if (this.bumps && square !== this.start) this.bumpOthers(token, square);
    if (((landing[square] >> SKIPS) & 1) === 0) return isAgain;
    tokens[token + MISSES] = amount[square];
    return false;
  }

  /** Uses up the roll of a move that a house rule has ended. */
  private passOver(movesAgain: boolean): boolean {
    this.rolls.next++;
    this.moves++;
    return movesAgain;
  }

  private bumpOthers(lander: number, square: number): void {
    for (let token = (this.players - 1) << TOKEN_BITS; token >= 0; token -= TOKEN_SIZE) {
      // One test, which nearly always fails, in place of three that a processor cannot guess.
      const differs = (tokens[token + SQUARE] - square) | tokens[token + VALUE] | Number(token === lander);
      if (differs === 0) sendHome(token, this.start);
    }
  }
}
