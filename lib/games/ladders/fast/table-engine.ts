// For many games on one board. It makes each possible move once by the readable rules, and then looks moves up.
import type { Board, Track } from "../board";
import { diceOf } from "../dice";
import { Game } from "../game";
import type { Setup } from "../setup";
import type { Boards } from "../study/boards";
import * as engine from "./engine";
import { loadBoard } from "./layout";
import * as memory from "./memory";

const { ARRAYS, MOST, NOBODY, TOKEN_BITS } = memory;
const { front, rolls, table, tokens } = ARRAYS;
const { joinLine, payPot } = engine;

// A token's numbers. Its state is its square, its value and room for a roll, so state + roll is a place in the table.
const { value: VALUE, behind: BEHIND, count: STATE } = engine.TOKEN_FIELDS;
/** The flags that need more than a look-up. Leaving a line is one of them only if the line is shared. */
const WATCHED = STATE + 1;
const TOKEN_SIZE = 1 << TOKEN_BITS;

// An entry of the table is the token's next state, above these flags for what else the move does.
const IS_ACTIVE = 1;
const FINDS_POT = 2;
const LEAVES_LINE = 4;
const ROLLS_AFRESH = 8;
const JOINS_LINE = 16;
const WINS = 32;
const FLAG_BITS = 6;
const ALWAYS_WATCHED = ROLLS_AFRESH | JOINS_LINE | WINS;

/** Pots move nobody, so landings on them are noted without a branch, and paid in order after each batch. */
const potLandings = new Int32Array(rolls.length);
const PLAYER_BITS = 10;

function bitsFor(faces: number): number {
  return 32 - Math.clz32(faces);
}

export class TableEngine extends engine.FastEngine {
  private readonly faces: number;
  /** A roll or a value takes this many bits. */
  private readonly bits: number;

  constructor(
    setup: Setup,
    private readonly boards: Boards,
  ) {
    super(setup, boards);
    this.faces = diceOf(setup.die).highest;
    this.bits = bitsFor(this.faces);
    this.lease.keep(table, (this.finish + 1) << (2 * this.bits));
  }

  /** Whether the table fits, and this many games on a board repay the filling of it. */
  static pays({ finish }: Track, faces: number, games: number): boolean {
    return (finish + 1) * 4 ** bitsFor(faces) <= MOST.table && games >= 100 + 3 * faces ** 3;
  }

  protected useBoard(index: number): void {
    const board = this.boards.at(index);
    loadBoard(board, this.rules);
    // Any token will do as the front of an empty line, since `join` checks it.
    front.fill(0, 0, this.finish + 1);
    this.fillTable(board);
  }

  private stateOf(square: number, value: number): number {
    return ((square << this.bits) | value) << this.bits;
  }

  private fillTable(board: Board): void {
    const { faces } = this;
    let [roll, rollsUsed, landings] = [0, 0, 0];
    // Any fresh roll is a 1 here, and `playRolls` adds the rest of the real one.
    const lone = new Game(board, 1, this.rules, { roll: () => (rollsUsed++ === 0 ? roll : 1) });
    lone.onLanding = (): void => void landings++;
    const hasLine = (square: number): boolean => board.kindAt(square)?.movement === "blocking";
    for (let from = board.start; from < board.finish; from++) {
      for (let value = 0; value <= (board.kindAt(from)?.hold ? faces : 0); value++) {
        for (roll = 1; roll <= faces; roll++) {
          [rollsUsed, landings] = [0, 0];
          lone.reset();
          lone.place(0, from, value);
          lone.play(1);
          const [token] = lone.tokens;
          let flags = lone.activeMoves > 0 ? IS_ACTIVE : 0;
          if (flags && value > 0 && hasLine(from)) flags |= LEAVES_LINE;
          if (rollsUsed > 1) flags |= ROLLS_AFRESH;
          if (landings > 0 && hasLine(token.square)) flags |= JOINS_LINE;
          if (landings > 0 && board.kindAt(token.square)?.land) flags |= FINDS_POT;
          if (lone.winner === 0) flags |= WINS;
          table[this.stateOf(from, value) + roll] =
            (this.stateOf(token.square, token.value) << FLAG_BITS) | flags;
        }
      }
    }
  }

  protected resetToken(token: number): void {
    tokens[token + STATE] = this.stateOf(this.start, 0);
    tokens[token + WATCHED] = ALWAYS_WATCHED;
  }

  protected squareOfToken(token: number): number {
    return tokens[token + STATE] >> (2 * this.bits);
  }

  protected playRolls(end: number): void {
    const size = this.players << TOKEN_BITS;
    let next = this.rolls.next | 0;
    // Each roll that is used is a move, except for the fresh ones.
    let notMoves = next;
    let active = 0;
    let pots = 0;
    let mover = this.mover | 0;
    while (next < end) {
      const token = mover;
      mover = (token + TOKEN_SIZE) & ((token + TOKEN_SIZE - size) >> 31);
      const roll = rolls[next];
      next = (next + 1) | 0;
      const entry = table[(tokens[token | STATE] + roll) | 0];
      let state = entry >> FLAG_BITS;
      const watched = entry & tokens[token | WATCHED];
      if (watched !== 0) {
        if ((watched & LEAVES_LINE) !== 0 && !this.leavesLine(token)) continue;
        // Without a branch, since about as many of these moves have a fresh roll as have none.
        const rollsAfresh = (0 - (watched & ROLLS_AFRESH)) >> 31;
        state = (state + (((rolls[next] - 1) << this.bits) & rollsAfresh)) | 0;
        next = (next - rollsAfresh) | 0;
        notMoves = (notMoves - rollsAfresh) | 0;
        if ((watched & JOINS_LINE) !== 0) {
          this.join(token, state);
        } else if ((watched & WINS) !== 0) {
          this.winner = token >> TOKEN_BITS;
          end = 0;
        }
      }
      tokens[token | STATE] = state;
      potLandings[pots] = ((state + roll) << PLAYER_BITS) | (token >> TOKEN_BITS);
      pots = (pots + ((entry & FINDS_POT) >> 1)) | 0;
      active = (active + (entry & IS_ACTIVE)) | 0;
    }
    this.payPots(pots);
    this.rolls.next = next;
    this.moves += next - notMoves;
    this.activeMoves += active;
    this.mover = mover;
  }

  /** Takes the token out of its line, if it is at the front. */
  private leavesLine(token: number): boolean {
    const square = this.squareOfToken(token);
    if (front[square] !== token) return false;
    if (tokens[token + BEHIND] !== NOBODY) front[square] = tokens[token + BEHIND];
    tokens[token + BEHIND] = NOBODY;
    tokens[token + WATCHED] = ALWAYS_WATCHED;
    return true;
  }

  /** `state` is the one that the token is about to have. */
  private join(token: number, state: number): void {
    const { bits } = this;
    const square = state >> (2 * bits);
    const first = front[square];
    tokens[token + VALUE] = (state >> bits) & ((1 << bits) - 1);
    // The front may be a token that has since left, or one from an earlier game.
    if (first === token || !this.isHeldOn(first, square)) {
      front[square] = token;
      return;
    }
    joinLine(token, square, this.rules);
    tokens[first + WATCHED] = tokens[token + WATCHED] = ALWAYS_WATCHED | LEAVES_LINE;
  }

  private isHeldOn(token: number, square: number): boolean {
    const value = (tokens[token + STATE] >> this.bits) - (square << this.bits);
    return (value - 1) >>> 0 < this.faces;
  }

  private payPots(count: number): void {
    const { bits, arePotsShared } = this;
    for (let at = 0; at < count; at++) {
      const token = (potLandings[at] & ((1 << PLAYER_BITS) - 1)) << TOKEN_BITS;
      const place = potLandings[at] >> PLAYER_BITS;
      payPot(token, place >> (2 * bits), place & ((1 << bits) - 1), arePotsShared);
    }
  }
}
