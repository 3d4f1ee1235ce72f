import { InputError } from "../../core/errors";
import { plural, quoted } from "../../core/format";
import { type Board, checkedStock, type Tile } from "./board";
import type { Die } from "./die";
import type { Rules } from "./rules";
import type { Visit } from "./squares/kind";
import type { Stocks } from "./stocks";
import type { Token } from "./token";

/** The parts of a game that a square can reach. */
interface Surroundings {
  readonly board: Board;
  readonly rules: Rules;
  readonly die: Die;
  readonly stocks: Stocks;
}

function refuseField({ kind, numbers }: Tile, field: number): never {
  throw new InputError(
    `${kind.name} asked for number(${quoted(field)}), but it has ${plural(numbers.length, "field")}, counted from 0.`,
  );
}

function refuseValue({ kind, square }: Tile, what: string, value: unknown): never {
  throw new InputError(
    `${kind.name} on square ${square} gave ${quoted(value)} as ${what}, not a whole number.`,
  );
}

/** A token on a square, as the square's kind sees it. It checks whatever the kind gives back. */
export class SquareVisit implements Visit {
  roll: number = 0;
  private token!: Token;
  private tile!: Tile;
  private destination: number = 0;

  constructor(private readonly game: Surroundings) {}

  /** Points the visit at a token and a square. A game reuses one visit, so that a move allocates nothing. */
  of(token: Token, tile: Tile, roll: number): this {
    this.token = token;
    this.tile = tile;
    this.roll = roll;
    this.destination = tile.square;
    return this;
  }

  get square(): number {
    return this.tile.square;
  }

  get value(): number {
    return this.token.value;
  }

  get start(): number {
    return this.game.board.start;
  }

  get finish(): number {
    return this.game.board.finish;
  }

  get rules(): Rules {
    return this.game.rules;
  }

  get treasure(): number {
    return this.token.treasure;
  }

  set treasure(pieces: number) {
    this.token.treasure = Number(pieces);
  }

  get stock(): number {
    return this.game.stocks.on(this.tile);
  }

  set stock(stock: number) {
    this.game.stocks.set(this.square, checkedStock(this.tile.kind, stock));
  }

  number(field: number): number {
    // As a number, or a kind that asked for "length" would get the length of the list.
    return this.tile.numbers[+field] ?? refuseField(this.tile, field);
  }

  sendTo(square: number): void {
    this.destination = this.whole("a square to go to", square);
  }

  rollAgain(): number {
    return this.game.die.roll();
  }

  /** Lets the square act on the token. Gives where it sends the token, which may be the square itself. */
  land(): number {
    // If a hold has already spoilt the treasure, this square must not be blamed for it.
    const wasWhole = Number.isInteger(this.treasure);
    this.tile.kind.land?.(this);
    if (wasWhole) this.whole("the token's treasure", this.treasure);
    return this.destination;
  }

  /** Refuses anything but a whole number, and names the square that gave it. */
  whole(what: string, value: number): number {
    return Number.isInteger(value) ? value : refuseValue(this.tile, what, value);
  }
}
