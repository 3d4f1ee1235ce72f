// What the fast engines share: the course of a game, the pots, and the lines of queues and heaps.
//
// One mispredicted branch costs more than a dozen additions. So common cases are worked out with bit
// masks, which are -1 for "yes" and 0 for "no", and only rare ones get a branch. `x >> 31` is the mask of x < 0,
// and `| 0` tells V8 that a sum stays within 32 bits.
import { diceOf } from "../dice";
import type { Rules } from "../rules";
import type { Setup } from "../setup";
import type { Boards } from "../study/boards";
import type { Engine } from "../study/engine";
import { TRAIT_BITS } from "./layout";
import * as memory from "./memory";
import { Rolls } from "./rolls";

// Imports are copied to constants throughout this folder, since each use of an import is a property look-up.
const { ARRAYS, NOBODY, TOKEN_BITS } = memory;
const { amount, firstStock, front, landing, stock, tokens, treasure } = ARRAYS;
const { isHeap: IS_HEAP, paysRoll: PAYS_ROLL } = TRAIT_BITS;

/** The first two of a token's numbers: the value that it is held with, and the token behind it in a line. */
export const TOKEN_FIELDS = { value: 0, behind: 1, count: 2 } as const;
const { value: VALUE, behind: BEHIND } = TOKEN_FIELDS;

/** Pays a token that has landed with `roll`. A square that is no pot has no stock, so it pays nothing. */
export function payPot(token: number, square: number, roll: number, arePotsShared: number): void {
  const paysRoll = (landing[square] << (31 - PAYS_ROLL)) >> 31;
  const before = stock[square];
  // A treasurePotB loses the roll from its stock, and a treasurePotA loses 1. Neither goes below 0.
  const spare = (before - 1 - ((roll - 1) & paysRoll)) | 0;
  const left = spare & ~(spare >> 31);
  stock[square] = left & arePotsShared;
  treasure[token >> TOKEN_BITS] += Math.imul((before - left) | 0, amount[square]);
}

/** Puts a token in a line that has others. Lines are short, so each is a linked list in leaving order. */
export function joinLine(token: number, square: number, { priority }: Rules): void {
  const isHeap = (landing[square] >> IS_HEAP) & 1;
  const direction = isHeap === 0 ? 0 : priority === "lowest" ? 1 : -1;
  let ahead = NOBODY;
  let behind = front[square];
  while (behind !== NOBODY && Math.imul(direction, tokens[behind + VALUE] - tokens[token + VALUE]) <= 0) {
    ahead = behind;
    behind = tokens[behind + BEHIND];
  }
  tokens[token + BEHIND] = behind;
  if (ahead === NOBODY) front[square] = token;
  else tokens[ahead + BEHIND] = token;
}

/** Takes a token out of a line, wherever in it it stands. */
export function quitLine(token: number, square: number): void {
  if (front[square] === token) {
    front[square] = tokens[token + BEHIND];
  } else {
    let ahead = front[square];
    while (tokens[ahead + BEHIND] !== token) ahead = tokens[ahead + BEHIND];
    tokens[ahead + BEHIND] = tokens[token + BEHIND];
  }
  tokens[token + BEHIND] = NOBODY;
}

export abstract class FastEngine implements Engine {
  readonly players: number;
  moves: number = 0;
  activeMoves: number = 0;
  winner: number = -1;
  /** The token whose move is next. */
  protected mover: number = 0;
  protected readonly rules: Rules;
  /** As a mask: -1 or 0. */
  protected readonly arePotsShared: number;
  readonly start: number;
  protected readonly finish: number;
  readonly lease: memory.Lease = new memory.Lease();
  readonly rolls: Rolls;
  private readonly firstStock: Int32Array;
  private boardInUse: number = -1;

  constructor({ players, rules, die, seed }: Setup, { track }: Boards) {
    const { lease } = this;
    this.players = players;
    this.rules = rules;
    this.arePotsShared = rules.pots === "shared" ? -1 : 0;
    this.start = track.start;
    this.finish = track.finish;
    this.rolls = new Rolls(diceOf(die), seed, lease);
    lease.keep(tokens, players << TOKEN_BITS);
    lease.keep(treasure, players);
    for (const array of [landing, amount, stock]) lease.keep(array, track.finish + 1);
    lease.keep(front, track.finish + 1).fill(NOBODY);
    this.firstStock = lease.keep(firstStock, track.finish + 1);
  }

  /** Lays out a board of the run in the arrays. */
  protected abstract useBoard(index: number): void;
  /** Takes a token out of any line, and puts it on the start. */
  protected abstract resetToken(token: number): void;
  /** Makes the moves whose first rolls come before place `end` of the batch, or fewer if somebody wins. */
  protected abstract playRolls(end: number): void;

  // These four are for the house engine.
  abstract squareOfToken(token: number): number;
  abstract valueOfToken(token: number): number;
  /** Takes a token out of any hold, and sets it down free. */
  abstract putFree(token: number, square: number): void;
  /** Makes one move with the roll that has just been taken from the batch, and gives whether the token landed. */
  abstract moveOnce(token: number, roll: number): boolean;

  get turn(): number {
    return Math.ceil(this.moves / this.players);
  }

  get wholeTurns(): number {
    return Math.floor(this.moves / this.players);
  }

  begin(game: number, board: number): void {
    this.lease.take();
    if (board !== this.boardInUse) this.useBoard(board);
    this.boardInUse = board;
    for (let player = 0; player < this.players; player++) {
      this.resetToken(player << TOKEN_BITS);
      tokens[(player << TOKEN_BITS) + BEHIND] = NOBODY;
      treasure[player] = 0;
    }
    stock.set(this.firstStock);
    this.rolls.selectGame(game);
    this.mover = this.moves = this.activeMoves = 0;
    this.winner = -1;
  }

  play(moves: number, lastTurn: number = Infinity): void {
    this.lease.take();
    const { rolls } = this;
    const last = Math.min(this.moves + moves, lastTurn * this.players);
    while (this.moves < last && this.winner < 0) {
      if (rolls.end - rolls.next < 2) rolls.refill();
      // The batch's last roll is held back, in case the last move needs a fresh one.
      this.playRolls(Math.min(rolls.end - 1, rolls.next + (last - this.moves)) | 0);
    }
  }

  squareOf(player: number): number {
    this.lease.take();
    return this.squareOfToken(player << TOKEN_BITS);
  }

  treasureOf(player: number): number {
    this.lease.take();
    return treasure[player];
  }
}
