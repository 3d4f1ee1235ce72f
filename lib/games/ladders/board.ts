import { wholeNumber } from "../../core/check";
import { InputError } from "../../core/errors";
import { quoted } from "../../core/format";
import type { ValuesOf } from "../../core/setting";
import type { Rules } from "./rules";
import type { GAME_SETTINGS } from "./settings";
import { LIMITS } from "./limits";
import type { Kind } from "./squares/kind";

/** What stands on one square. */
export interface Component {
  readonly square: number;
  readonly kind: Kind;
  readonly numbers: readonly number[];
}

export interface Track {
  readonly start: number;
  readonly finish: number;
  /** Squares in a row, for drawing. */
  readonly width: number;
}

/** How a board is played. A board file may say so, and a request overrides it. */
export type BoardSettings = Partial<Pick<ValuesOf<typeof GAME_SETTINGS>, "die" | "players"> & Rules>;

/** A component as the rules see it. */
export interface Tile extends Component {
  /** Its stock when a game begins. */
  readonly stock: number;
}

/** A user's kind may give any value as a stock, so it is checked. The usual case builds no message, for speed. */
export function checkedStock(kind: Kind, stock: number): number {
  const isSmallAndWhole = Number.isInteger(stock) && Math.abs(stock) < 2 ** 31;
  return isSmallAndWhole ? stock : wholeNumber(`${kind.name}'s stock`, stock, -1e9, 1e9);
}

/** How many moves a token misses after landing on a square whose kind has `misses`. */
export function missesOn({ kind, numbers }: Component): number {
  return wholeNumber(`${kind.name}'s misses`, kind.misses?.(numbers), 0, LIMITS.misses);
}

/** Where everything is. A game never changes its board. */
export class Board implements Track {
  readonly start: number;
  readonly finish: number;
  readonly width: number;
  /** By square. A plain square has none. */
  private readonly tiles: (Tile | undefined)[];
  private readonly original: Track;

  constructor(
    { start, finish, width }: Track,
    /** @internal The kinds that may stand on it. */
    readonly kinds: readonly Kind[],
    /** @internal */
    readonly settings: BoardSettings = {},
  ) {
    this.start = start;
    this.finish = finish;
    this.width = width;
    this.original = { start, finish, width };
    this.tiles = new Array<Tile | undefined>(finish + 1);
  }

  /** How many squares there are, with the start and the finish. */
  get squares(): number {
    return this.finish - this.start + 1;
  }

  /** @internal A cell can assign to a `readonly` field, so this is checked when the board is used. */
  get isEdited(): boolean {
    const { start, finish, width } = this.original;
    return start !== this.start || finish !== this.finish || width !== this.width;
  }

  /** @internal */
  put(square: number, kind: Kind, numbers: readonly number[]): void {
    // A copy, since a kind written in JavaScript may sort or shorten its list.
    const stock = kind.stock ? checkedStock(kind, kind.stock(numbers.slice())) : 0;
    this.tiles[square] = { square, kind, numbers, stock };
  }

  /** @internal Makes a square plain. */
  clear(square: number): void {
    this.tiles[square] = undefined;
  }

  /** @internal */
  copy(settings: BoardSettings = this.settings): Board {
    const copy = new Board(this, this.kinds, settings);
    this.tiles.forEach((tile, square) => (copy.tiles[square] = tile));
    return copy;
  }

  /** @internal */
  tileAt(square: number): Tile | undefined {
    return this.tiles[square];
  }

  /** @internal */
  kindAt(square: number): Kind | undefined {
    return this.tiles[square]?.kind;
  }

  /** What is on a square, or `undefined` if it is plain. It is a copy: changing it changes no board. */
  at(square: number): Component | undefined {
    const tile = this.tiles[square];
    return tile?.kind && { square, kind: tile.kind, numbers: [...tile.numbers] };
  }

  /** Everything on the board, from start to finish. */
  components(): Component[] {
    const components: Component[] = [];
    for (let square = this.start; square < this.finish; square++) {
      const component = this.at(square);
      if (component) components.push(component);
    }
    return components;
  }

  /** @internal The kinds that stand on at least one square. */
  kindsInUse(): Kind[] {
    const used = new Set<Kind | undefined>();
    for (const tile of this.tiles) used.add(tile?.kind);
    return this.kinds.filter((kind) => used.has(kind));
  }

  /** @internal The most moves that any square makes a token miss. */
  mostMisses(): number {
    return this.tiles.reduce((most, tile) => Math.max(most, tile?.kind.misses ? missesOn(tile) : 0), 0);
  }

  /** A square's row and column, both counted from 0 at the start. */
  position(square: number): [row: number, column: number] {
    const along = square - this.start;
    return [Math.floor(along / this.width), along % this.width];
  }
}

/** Refuses what is not a board, such as a copy made with `{ ...board }`, or one that was edited in a cell. */
export function boardOf(given: Board): Board {
  if (!(given instanceof Board)) {
    throw new InputError(`Expected a board from readBoard, parseBoard or makeBoard, not ${quoted(given)}.`);
  }
  if (given.isEdited) {
    throw new InputError("A board cannot be edited in place. Edit the text from formatBoard, and give that.");
  }
  return given;
}
