// A board as whole numbers in flat arrays.
import type { Board } from "../board";
import type { Rules } from "../rules";
import { hold } from "../squares/hold";
import { holdQ } from "../squares/hold-q";
import { isJump } from "../squares/jumps";
import type { Kind } from "../squares/kind";
import { potB } from "../squares/pot-b";
import { priorityHold } from "../squares/priority-hold";
import { skip } from "../squares/skip";
import { ARRAYS } from "./memory";

const { landing, amount, firstStock } = ARRAYS;

/** Which bit of a square's traits says what. */
export const TRAIT_BITS = {
  holds: 0,
  mustMatch: 1,
  hasLine: 2,
  isHeap: 3,
  paysRoll: 4,
  skips: 5,
  jumps: 6,
  count: 7,
} as const;

/** A square's traits under these rules. */
export function traitsOf(kind: Kind, rules: Rules): number {
  const { holds, mustMatch, hasLine, isHeap, paysRoll, skips, jumps } = TRAIT_BITS;
  if (kind === hold) return (1 << holds) | (1 << mustMatch);
  if (kind === holdQ) return (1 << holds) | (1 << mustMatch) | (1 << hasLine);
  if (kind === priorityHold) {
    return (
      (1 << holds) | (Number(rules.priorityExit === "match") << mustMatch) | (1 << hasLine) | (1 << isHeap)
    );
  }
  if (kind === potB) return 1 << paysRoll;
  if (kind === skip) return 1 << skips;
  return isJump(kind) ? 1 << jumps : 0;
}

/** A hold's factor, a Skip's moves, or the pieces that a pot pays for each one of its stock. */
export function amountOf(kind: Kind, first: number): number {
  return kind === potB ? 1 : first;
}

/** Makes every square plain. */
export function clearBoard(finish: number): void {
  for (let square = 0; square <= finish; square++) landing[square] = square << TRAIT_BITS.count;
  firstStock.fill(0, 0, finish + 1);
}

export function loadBoard(board: Board, rules: Rules): void {
  clearBoard(board.finish);
  const jumps = new Map<number, number>();
  for (let square = board.start; square < board.finish; square++) {
    const tile = board.tileAt(square);
    if (!tile) continue;
    if (isJump(tile.kind)) jumps.set(square, tile.numbers[0]);
    landing[square] |= traitsOf(tile.kind, rules);
    amount[square] = amountOf(tile.kind, tile.numbers[0]);
    firstStock[square] = tile.stock;
  }
  // Each jump in a chain gets the landing of the chain's last square.
  for (const from of jumps.keys()) {
    const chain: number[] = [];
    let square = from;
    for (; jumps.has(square); square = jumps.get(square) as number) chain.push(square);
    for (const step of chain) {
      landing[step] = landing[square];
      jumps.delete(step);
    }
  }
}
