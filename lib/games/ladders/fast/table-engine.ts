// For many games on one board. It makes each possible move once by the readable rules, and then looks moves up.
import type { Board, Track } from "../board";
import { diceOf } from "../dice";
import { ScriptedDie } from "../die";
import { Game } from "../game";
import type { Rules } from "../rules";
import type { Setup } from "../setup";
import type { Boards } from "../study/boards";
import * as engine from "./engine";
import { loadBoard } from "./layout";
import * as memory from "./memory";

const { ARRAYS, MOST, NOBODY, TOKEN_BITS } = memory;
const { front, rolls, table, tokens } = ARRAYS;
const { joinLine, payPot, quitLine } = engine;

// A token's numbers. Its state is its square, its value and room for a roll, so state + roll is a place in the table.
const { value: VALUE, count: STATE } = engine.TOKEN_FIELDS;
/** The flags that take this token off the fast path. `LEAVES_LINE` is among them only while it shares a line. */
const WATCHED = STATE + 1;
/** The token that moves after it. */
const FOLLOWER = STATE + 2;
const TOKEN_SIZE = 1 << TOKEN_BITS;

// An entry of the table is the token's next state, above these flags for what else the move does.
const LEAVES_LINE = 1 << 1;
const ROLLS_AFRESH = 1 << 2;
const JOINS_LINE = 1 << 3;
const WINS = 1 << 4;
const LANDS = 1 << 5;
const ALWAYS_WATCHED = ROLLS_AFRESH | JOINS_LINE | WINS;
/** One sum counts both pot landings and active moves. The two bits are far enough apart not to carry within a batch. */
const FINDS_POT = 1;
const ACTIVE_BIT = 8;
const COUNTED = FINDS_POT | (1 << ACTIVE_BIT);
const FLAG_BITS = 9;

/** Pots move nobody, so landings on them are noted without a branch, and paid in order after each batch. */
const potLandings = new Int32Array(rolls.length);
const PLAYER_BITS = 10;

// V8 leaves out the bounds check for an index that is masked to its array's length.
const IN_BATCH = rolls.length - 1;
const IN_TABLE = table.length - 1;
const IN_TOKENS = tokens.length - TOKEN_SIZE;

function bitsFor(faces: number): number {
  return 32 - Math.clz32(faces);
}

/** What was seen of a lone token's move while it was made. */
interface TriedMove {
  readonly from: number;
  readonly wasHeld: boolean;
  readonly landed: boolean;
  readonly rollsUsed: number;
}

/** The flags of the one move that has been made in `game`. */
function flagsOf(game: Game, { from, wasHeld, landed, rollsUsed }: TriedMove): number {
  const hasLine = (square: number): boolean => game.board.kindAt(square)?.movement === "blocking";
  const to = game.tokens[0].square;
  const isActive = game.activeMoves > 0;
  let flags = isActive ? 1 << ACTIVE_BIT : 0;
  if (isActive && wasHeld && hasLine(from)) flags |= LEAVES_LINE;
  if (landed) flags |= LANDS;
  if (rollsUsed > 1) flags |= ROLLS_AFRESH;
  if (landed && hasLine(to)) flags |= JOINS_LINE;
  if (landed && game.board.kindAt(to)?.land) flags |= FINDS_POT;
  if (game.winner === 0) flags |= WINS;
  return flags;
}

/** Puts the token in its next state, and gives `counts` with the move counted. */
const makeMove = (token: number, roll: number, entry: number, counts: number): number => {
  const state = entry >> FLAG_BITS;
  tokens[token | STATE] = state;
  potLandings[counts & IN_BATCH] = ((state + roll) << PLAYER_BITS) | (token >> TOKEN_BITS);
  return (counts + (entry & COUNTED)) | 0;
};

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
    for (let player = 0; player < this.players; player++) {
      tokens[(player << TOKEN_BITS) + FOLLOWER] = ((player + 1) % this.players) << TOKEN_BITS;
    }
    this.lease.keep(table, (this.finish + 1) << (2 * this.bits));
  }

  /** Whether the table fits, and this many games on a board save more time than filling it takes. */
  static isWorthUsing({ finish }: Track, faces: number, games: number): boolean {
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
    // The house engine adds the house rules.
    const plainRules: Rules = { ...this.rules, again: "off", enter: "off", bump: false, from: "off" };
    // The table is filled as if each fresh roll were 1. `playRolls` adds the difference to the token's value.
    const lone = new Game(board, 1, plainRules, new ScriptedDie(() => (rollsUsed++ === 0 ? roll : 1)));
    lone.onLanding = (): void => void landings++;
    for (let from = board.start; from < board.finish; from++) {
      for (let value = 0; value <= (board.kindAt(from)?.hold ? faces : 0); value++) {
        for (roll = 1; roll <= faces; roll++) {
          [rollsUsed, landings] = [0, 0];
          lone.reset();
          lone.place(0, from, value);
          lone.play(1);
          const [token] = lone.tokens;
          const flags = flagsOf(lone, { from, wasHeld: value > 0, landed: landings > 0, rollsUsed });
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

  squareOfToken(token: number): number {
    return tokens[token | STATE] >> (this.bits << 1);
  }

  valueOfToken(token: number): number {
    return (tokens[token | STATE] >> this.bits) & ((1 << this.bits) - 1);
  }

  putFree(token: number, square: number): void {
    if ((tokens[token + WATCHED] & LEAVES_LINE) !== 0) this.quitSharedLine(token);
    tokens[token + STATE] = this.stateOf(square, 0);
  }

  moveOnce(token: number, roll: number): boolean {
    const entry = table[(tokens[token | STATE] + roll) & IN_TABLE];
    let state = entry >> FLAG_BITS;
    if ((entry & (tokens[token | WATCHED] | FINDS_POT)) !== 0) {
      if ((entry & tokens[token | WATCHED] & LEAVES_LINE) !== 0 && !this.leavesLine(token)) return false;
      if ((entry & ROLLS_AFRESH) !== 0) state += (rolls[this.rolls.next++] - 1) << this.bits;
      if ((entry & JOINS_LINE) !== 0) this.join(token, state);
      if ((entry & FINDS_POT) !== 0) payPot(token, state >> (this.bits << 1), roll, this.arePotsShared);
      if ((entry & WINS) !== 0) this.winner = token >> TOKEN_BITS;
    }
    tokens[token | STATE] = state;
    this.activeMoves += (entry >> ACTIVE_BIT) & 1;
    return (entry & LANDS) !== 0;
  }

  protected playRolls(end: number): void {
    // Inside two loops, V8 sees that an array is the module's own only if it is bound here.
    const batch = rolls;
    const entries = table;
    const numbers = tokens;
    const last = end | 0;
    const first = this.rolls.next | 0;
    let next = first;
    let token = this.mover & IN_TOKENS;
    let counts = 0;
    while (next < last) {
      let roll: number;
      let entry: number;
      // The usual moves have a loop of their own, so that V8 keeps its few variables in registers.
      do {
        roll = batch[next & IN_BATCH];
        entry = entries[(numbers[token | STATE] + roll) & IN_TABLE];
        if ((entry & numbers[token | WATCHED]) !== 0) break;
        counts = makeMove(token, roll, entry, counts);
        token = numbers[token | FOLLOWER] & IN_TOKENS;
        next = (next + 1) | 0;
      } while (next < last);
      if (next === last) break;

      const mover = token;
      token = numbers[token | FOLLOWER] & IN_TOKENS;
      next = (next + 1) | 0;
      if ((entry & numbers[mover | WATCHED] & LEAVES_LINE) !== 0 && !this.leavesLine(mover)) continue;
      // Without a branch, since about as many of these moves have a fresh roll as have none.
      const rollsAfresh = (0 - (entry & ROLLS_AFRESH)) >> 31;
      entry = (entry + (((batch[next & IN_BATCH] - 1) << (this.bits + FLAG_BITS)) & rollsAfresh)) | 0;
      next = (next - rollsAfresh) | 0;
      this.moves += rollsAfresh;
      if ((entry & JOINS_LINE) !== 0) this.join(mover, entry >> FLAG_BITS);
      counts = makeMove(mover, roll, entry, counts);
      if ((entry & WINS) === 0) continue;
      this.winner = mover >> TOKEN_BITS;
      break;
    }
    this.payPots(counts & IN_BATCH);
    this.rolls.next = next;
    this.moves += next - first;
    this.activeMoves += counts >> ACTIVE_BIT;
    this.mover = token;
  }

  /** Takes the token out of its line if it is at the front, and gives whether it was. */
  private leavesLine(token: number): boolean {
    if (front[this.squareOfToken(token)] !== token) return false;
    this.quitSharedLine(token);
    return true;
  }

  private quitSharedLine(token: number): void {
    const square = this.squareOfToken(token);
    quitLine(token, square);
    // Any token will do as the front of an empty line.
    if (front[square] === NOBODY) front[square] = token;
    tokens[token + WATCHED] = ALWAYS_WATCHED;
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
    // This is from 1 to `faces` only if the token is on that square, and held.
    const value = (tokens[token + STATE] >> this.bits) - (square << this.bits);
    return ((value - 1) | (this.faces - value)) >= 0;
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
