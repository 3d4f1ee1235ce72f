// The move of game.ts, for the built-in squares alone. It builds no table, so each game can have a new board.
import type { Setup } from "../setup";
import type { Boards } from "../study/boards";
import { FastScatter } from "./deal";
import * as engine from "./engine";
import { loadBoard, TRAIT_BITS } from "./layout";
import * as memory from "./memory";

const { ARRAYS, NOBODY, TOKEN_BITS } = memory;
const { amount, front, landing, rolls, tokens } = ARRAYS;
const { joinLine, payPot, quitLine } = engine;
const { holds: HOLDS, mustMatch: MUST_MATCH, hasLine: HAS_LINE, count: TRAIT_COUNT } = TRAIT_BITS;

// A token's numbers.
const { value: VALUE, behind: BEHIND, count: SQUARE } = engine.TOKEN_FIELDS;
/** The one roll that can move it; 0 if any can, or NO_ROLL while it is behind another in a line. */
const AWAITED = SQUARE + 1;
/** Where it will aim when it leaves its hold or, if it is free, its square. */
const EXIT = SQUARE + 2;
/** The square whose line it waits in, or 0, which has none. */
const LINE = SQUARE + 3;

const TOKEN_SIZE = 1 << TOKEN_BITS;
const NO_ROLL = memory.MOST.faces + 1;

function setFree(token: number, square: number): void {
  tokens[token + AWAITED] = tokens[token + VALUE] = tokens[token + LINE] = 0;
  tokens[token + SQUARE] = tokens[token + EXIT] = square;
}

/** The token has come to the front of its line. */
function unblock(token: number): void {
  tokens[token + AWAITED] = tokens[token + VALUE] * ((landing[tokens[token + SQUARE]] >> MUST_MATCH) & 1);
}

export class DirectEngine extends engine.FastEngine {
  /** Counts moves in which a token left a hold without landing. It is never reset: `moveOnce` reads only its change. */
  private freedInPlace: number = 0;
  private readonly scatter: FastScatter | undefined;

  constructor(setup: Setup, boards: Boards) {
    super(setup, boards);
    this.scatter = boards.scatter && new FastScatter(boards.scatter, setup.seed, setup.rules, this.lease);
    if (!this.scatter) loadBoard(boards.at(0), setup.rules);
  }

  protected useBoard(index: number): void {
    this.scatter?.deal(index);
  }

  protected resetToken(token: number): void {
    front[tokens[token + LINE]] = NOBODY;
    setFree(token, this.start);
  }

  squareOfToken(token: number): number {
    return tokens[token | SQUARE];
  }

  valueOfToken(token: number): number {
    return tokens[token | VALUE];
  }

  putFree(token: number, square: number): void {
    const line = tokens[token + LINE];
    if (line !== 0) quitLine(token, line);
    if (front[line] !== NOBODY) unblock(front[line]);
    setFree(token, square);
  }

  moveOnce(token: number, roll: number): boolean {
    const awaited = tokens[token | AWAITED];
    if (Math.imul(awaited, (awaited - roll) | 0) !== 0) return false;
    const landings = this.activeMoves - this.freedInPlace;
    this.mover = token;
    // `playRolls` reads the roll from the batch, so the roll is put back first.
    this.playRolls(this.rolls.next--);
    return this.activeMoves - this.freedInPlace > landings;
  }

  /** One long loop, so that V8 keeps its variables in registers. The numbered steps are those of game.ts. */
  protected playRolls(end: number): void {
    const start = this.start | 0;
    const finish = this.finish | 0;
    const size = this.players << TOKEN_BITS;
    const rollsAfresh = this.rules.literal ? 0 : -1;
    const arePotsShared = this.arePotsShared | 0;
    let next = this.rolls.next | 0;
    // Each roll that is used is a move, except for the fresh ones. So the moves made are `next - notMoves`.
    let notMoves = next;
    let active = 0;
    let mover = this.mover | 0;
    while (next < end) {
      // 1. The player rolls, and play passes to the next token, or from the last to the first.
      const token = mover;
      mover = (token + TOKEN_SIZE) & ((token + TOKEN_SIZE - size) >> 31);
      const roll = rolls[next];
      next = (next + 1) | 0;
      // 2. A held token stays unless it has the roll that it waits for. Half of all moves end here.
      const awaited = tokens[token | AWAITED];
      if (Math.imul(awaited, (awaited - roll) | 0) !== 0) continue;

      // 3. The target is the square plus the steps, within the board's ends.
      const from = tokens[token | SQUARE];
      const wasHeld = (0 - tokens[token | VALUE]) >> 31;
      let target = (tokens[token | EXIT] + (roll & ~wasHeld)) | 0;
      if (target > finish) {
        const { overshoot, literal } = this.rules;
        if (overshoot === "stay" && literal) continue;
        target =
          overshoot === "stay"
            ? from
            : overshoot === "win"
              ? finish
              : Math.max(start, 2 * finish - target) | 0;
      }

      // The token leaves its line. One that is in no line writes to square 0, which has none.
      const behind = tokens[token | BEHIND];
      front[tokens[token | LINE]] = behind;
      if (behind !== NOBODY) {
        tokens[token | BEHIND] = NOBODY;
        unblock(behind);
      }
      // 4. A token that ends where it stood has not landed.
      if (target === from) {
        active = (active - wasHeld) | 0;
        this.freedInPlace -= wasHeld;
        setFree(token, from);
        continue;
      }

      // 5. Otherwise it lands. If it is caught, its exit is worked out now, and is never before the start.
      active = (active + 1) | 0;
      const traits = landing[target];
      const square = traits >> TRAIT_COUNT;
      const isCaught = (traits << (31 - HOLDS)) >> 31;
      let value = roll & isCaught;
      if ((isCaught & wasHeld & rollsAfresh) !== 0) {
        value = rolls[next];
        next = (next + 1) | 0;
        notMoves = (notMoves + 1) | 0;
      }
      const pastStart = (square - start + Math.imul(value, amount[square])) | 0;
      const hasLine = (traits << (31 - HAS_LINE)) >> 31;
      const line = square & hasLine;
      tokens[token | SQUARE] = square;
      tokens[token | VALUE] = value;
      tokens[token | AWAITED] = value & ((traits << (31 - MUST_MATCH)) >> 31);
      tokens[token | EXIT] = start + (pastStart & ~(pastStart >> 31));
      tokens[token | LINE] = line;
      const first = front[line];
      if (first === NOBODY) {
        // On a square with no line, this leaves NOBODY at the front.
        front[line] = token | ~hasLine;
      } else {
        joinLine(token, line, this.rules);
        tokens[(front[line] === token ? first : token) | AWAITED] = NO_ROLL;
      }
      payPot(token, square, roll, arePotsShared);
      if (square === finish) {
        this.winner = token >> TOKEN_BITS;
        break;
      }
    }
    this.rolls.next = next;
    this.moves += next - notMoves;
    this.activeMoves += active;
    this.mover = mover;
  }
}
