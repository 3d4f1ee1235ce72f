// The moves of game.ts, for the built-in squares alone, with few branches that depend on chance.
//
// A processor loses more to one wrong guess at a branch than to a dozen sums. So common cases are blended with
// masks, which are -1 for "yes" and 0 for "no", and only rare ones get a branch.
import type { Rules } from "../rules";
import type { Setup } from "../setup";
import type { Boards } from "../study/boards";
import type { Engine } from "../study/engine";
import { FastScatter } from "./deal";
import { Layout, TRAIT_BITS } from "./layout";
import { Rolls } from "./rolls";

// Bound once, since each use of an import is a look-up in its module.
const { holds: HOLDS, mustMatch: MUST_MATCH, hasLine: HAS_LINE, isHeap: IS_HEAP } = TRAIT_BITS;
const { paysRoll: PAYS_ROLL, count: TRAIT_COUNT } = TRAIT_BITS;

// A token is these eight numbers in `tokens`, and is known by the place of its first.
/** The one roll that can move it; 0 if any can, or NO_ROLL while it is behind another in a line. */
const AWAITED = 0;
const SQUARE = 1;
/** The value that it is held with, or 0. */
const VALUE = 2;
/** Where it will aim when it leaves its hold or, if it is free, its square. */
const EXIT = 3;
/** The square whose queue or heap it waits in, or 0. */
const LINE = 4;
/** The token behind it in that line, or NOBODY. */
const BEHIND = 5;
const TOKEN_BITS = 3;
const TOKEN_SIZE = 1 << TOKEN_BITS;

const NOBODY = -1;
const NO_ROLL = 1 << 12;

export class FastEngine implements Engine {
  readonly players: number;
  moves: number = 0;
  activeMoves: number = 0;
  winner: number = -1;
  private readonly rules: Rules;
  private readonly start: number;
  private readonly finish: number;
  private readonly rolls: Rolls;
  private readonly scatter: FastScatter | undefined;
  private readonly layout: Layout;
  private boardInUse: number = -1;
  private mover: number = 0;
  private readonly tokens: Int32Array;
  private readonly treasure: Float64Array;
  private readonly stock: Int32Array;
  /** For each square: the token at the front of its line, or NOBODY. Square 0 has no line. */
  private readonly front: Int32Array;

  constructor({ players, rules, die, seed }: Setup, boards: Boards) {
    this.players = players;
    this.rules = rules;
    this.start = boards.track.start;
    this.finish = boards.track.finish;
    this.rolls = new Rolls(die, seed);
    this.scatter = boards.scatter && new FastScatter(boards.scatter, seed, rules);
    this.layout = this.scatter?.layout ?? Layout.of(boards.at(0), rules);
    this.tokens = new Int32Array(players * TOKEN_SIZE);
    this.treasure = new Float64Array(players);
    this.stock = new Int32Array(this.finish + 1);
    this.front = new Int32Array(this.finish + 1).fill(NOBODY);
  }

  squareOf(player: number): number {
    return this.tokens[player * TOKEN_SIZE + SQUARE];
  }

  treasureOf(player: number): number {
    return this.treasure[player];
  }

  begin(game: number, board: number): void {
    const { tokens, front, treasure, start } = this;
    if (board !== this.boardInUse) this.scatter?.deal(board);
    this.boardInUse = board;
    for (let token = 0; token < tokens.length; token += TOKEN_SIZE) {
      front[tokens[token + LINE]] = tokens[token + BEHIND] = NOBODY;
      tokens[token + AWAITED] = tokens[token + VALUE] = tokens[token + LINE] = 0;
      tokens[token + SQUARE] = tokens[token + EXIT] = start;
      treasure[token >> TOKEN_BITS] = 0;
    }
    this.stock.set(this.layout.stock);
    this.rolls.selectGame(game);
    this.mover = this.moves = this.activeMoves = 0;
    this.winner = -1;
  }

  play(moves: number): void {
    const { rolls } = this;
    const last = this.moves + moves;
    while (this.moves < last && this.winner < 0) {
      // One roll is kept in hand, since a move may need a fresh one.
      if (rolls.end - rolls.next < 2) rolls.refill();
      else this.playRolls(Math.min(rolls.end - 1, rolls.next + (last - this.moves)) | 0);
    }
  }

  /** Makes the moves whose first rolls come before place `end` of the batch. */
  private playRolls(end: number): void {
    const { tokens, treasure, stock, front, start, finish } = this;
    const { landing, amount } = this.layout;
    const rolls = this.rolls.values;
    const freshRolls = this.rules.literal ? 0 : -1;
    const sharedPots = this.rules.pots === "shared" ? -1 : 0;
    const size = tokens.length | 0;
    let next = this.rolls.next | 0;
    let moves = -next | 0;
    let active = 0;
    let mover = this.mover | 0;
    while (next < end) {
      const token = mover;
      mover = (token + TOKEN_SIZE) & ((token + TOKEN_SIZE - size) >> 31);
      const roll = rolls[next];
      next = (next + 1) | 0;
      const awaited = tokens[token | AWAITED];
      if (Math.imul(awaited, (awaited - roll) | 0) !== 0) continue;

      const from = tokens[token | SQUARE];
      const wasHeld = (0 - tokens[token | VALUE]) >> 31;
      let target = (tokens[token | EXIT] + (roll & ~wasHeld)) | 0;
      if (target > finish) {
        if (this.rules.overshoot === "stay" && (wasHeld === 0 || freshRolls === 0)) continue;
        target = this.pastFinish(from, target);
      }
      active = (active + 1) | 0;

      const behind = tokens[token | BEHIND];
      front[tokens[token | LINE]] = behind;
      if (behind !== NOBODY) {
        tokens[token | BEHIND] = NOBODY;
        this.unblock(behind);
      }
      if (target === from) {
        active = (active - (~wasHeld & 1)) | 0;
        tokens[token | AWAITED] = tokens[token | VALUE] = tokens[token | LINE] = 0;
        tokens[token | EXIT] = from;
        continue;
      }

      const traits = landing[target];
      const square = traits >> TRAIT_COUNT;
      const isCaught = (traits << (31 - HOLDS)) >> 31;
      let value = roll & isCaught;
      if ((isCaught & wasHeld & freshRolls) !== 0) {
        value = rolls[next];
        next = (next + 1) | 0;
        moves = (moves - 1) | 0;
      }
      const factor = amount[square];
      const pastStart = (square - start + Math.imul(value, factor)) | 0;
      const inLine = (traits << (31 - HAS_LINE)) >> 31;
      const line = square & inLine;
      tokens[token | SQUARE] = square;
      tokens[token | VALUE] = value;
      tokens[token | AWAITED] = value & ((traits << (31 - MUST_MATCH)) >> 31);
      tokens[token | EXIT] = start + (pastStart & ~(pastStart >> 31));
      tokens[token | LINE] = line;
      if (front[line] === NOBODY) front[line] = token | ~inLine;
      else this.joinLine(token, line);

      // A square that is no pot has no stock, so it pays nothing.
      const left = stock[square];
      const over = (left - 1 - ((roll - 1) & ((traits << (31 - PAYS_ROLL)) >> 31))) | 0;
      const kept = over & ~(over >> 31);
      stock[square] = kept & sharedPots;
      treasure[token >> TOKEN_BITS] += Math.imul((left - kept) | 0, factor);

      if (square === finish) {
        this.winner = token >> TOKEN_BITS;
        break;
      }
    }
    this.rolls.next = next;
    this.moves += moves + next;
    this.activeMoves += active;
    this.mover = mover;
  }

  private pastFinish(from: number, aim: number): number {
    const { overshoot } = this.rules;
    return overshoot === "stay"
      ? from
      : overshoot === "win"
        ? this.finish
        : Math.max(this.start, 2 * this.finish - aim);
  }

  /** The token is now at the front of its line. */
  private unblock(token: number): void {
    const { tokens } = this;
    const mustMatch = (this.layout.landing[tokens[token + SQUARE]] >> MUST_MATCH) & 1;
    tokens[token + AWAITED] = tokens[token + VALUE] * mustMatch;
  }

  /** Puts a token in a line that has others. Lines are short, so each is a linked list in leaving order. */
  private joinLine(token: number, line: number): void {
    const { tokens, front } = this;
    const isHeap = (this.layout.landing[line] >> IS_HEAP) & 1;
    const direction = isHeap === 0 ? 0 : this.rules.priority === "lowest" ? 1 : -1;
    const value = tokens[token + VALUE];
    let ahead = NOBODY;
    let behind = front[line];
    while (behind !== NOBODY && Math.imul(direction, tokens[behind + VALUE] - value) <= 0) {
      ahead = behind;
      behind = tokens[behind + BEHIND];
    }
    tokens[token + BEHIND] = behind;
    if (ahead === NOBODY) front[line] = token;
    else tokens[ahead + BEHIND] = token;
    tokens[(ahead === NOBODY ? behind : token) + AWAITED] = NO_ROLL;
  }
}
