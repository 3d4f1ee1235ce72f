// A board as whole numbers in flat arrays.
import type { Board } from "../board";
import type { Rules } from "../rules";
import { hold } from "../squares/hold";
import { holdQ } from "../squares/hold-q";
import { isJump } from "../squares/jumps";
import type { Kind } from "../squares/kind";
import { potA } from "../squares/pot-a";
import { potB } from "../squares/pot-b";
import { priorityHold } from "../squares/priority-hold";

/** Which bit of a square's traits says what. */
export const TRAIT_BITS = { holds: 0, mustMatch: 1, hasLine: 2, isHeap: 3, paysRoll: 4, count: 5 } as const;

/** A square's traits under these rules. */
export function traitsOf(kind: Kind, rules: Rules): number {
  const { holds, mustMatch, hasLine, isHeap, paysRoll } = TRAIT_BITS;
  if (kind === hold) return (1 << holds) | (1 << mustMatch);
  if (kind === holdQ) return (1 << holds) | (1 << mustMatch) | (1 << hasLine);
  if (kind === priorityHold) {
    return (
      (1 << holds) | (Number(rules.priorityExit === "match") << mustMatch) | (1 << hasLine) | (1 << isHeap)
    );
  }
  return kind === potB ? 1 << paysRoll : 0;
}

/** A hold's factor, or the pieces that a pot pays for each one of its stock. */
export function amountOf(kind: Kind, first: number): number {
  return kind === potB ? 1 : first;
}

/** A square's stock when a game begins. */
export function stockOf(kind: Kind, first: number, second: number): number {
  return kind === potA ? second : kind === potB ? first : 0;
}

export class Layout {
  /** For each square: where a token that lands there comes to rest, above the bits of that square's traits. */
  readonly landing: Int32Array;
  readonly amount: Int32Array;
  readonly stock: Int32Array;

  constructor(finish: number) {
    this.landing = Int32Array.from({ length: finish + 1 }, (_, square) => square << TRAIT_BITS.count);
    this.amount = new Int32Array(finish + 1);
    this.stock = new Int32Array(finish + 1);
  }

  static of(board: Board, rules: Rules): Layout {
    const layout = new Layout(board.finish);
    const { landing, amount, stock } = layout;
    const components = board.components();
    const jumps = new Map<number, number>();
    for (const { square, kind, numbers } of components) {
      if (isJump(kind)) {
        jumps.set(square, numbers[0]);
        continue;
      }
      landing[square] |= traitsOf(kind, rules);
      amount[square] = amountOf(kind, numbers[0]);
      stock[square] = stockOf(kind, numbers[0], numbers[1]);
    }
    for (const from of jumps.keys()) {
      const chain: number[] = [];
      let square = from;
      for (; jumps.has(square); square = jumps.get(square) as number) chain.push(square);
      for (const step of chain) {
        landing[step] = landing[square];
        jumps.delete(step);
      }
    }
    return layout;
  }
}
