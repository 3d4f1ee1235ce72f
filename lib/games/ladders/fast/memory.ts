// The arrays that the fast engines play in: one set for the thread.
//
// V8 builds a module's own arrays into the machine code, which makes a game 1.5 times as fast as with arrays that
// belong to an object. The system gives them memory only as far as they are written to.

/** A game must be within these. They cover `LIMITS` unless somebody raises those, and keep every sum within 32 bits. */
export const MOST = { squares: 2 ** 20, players: 1_024, faces: 1_000, number: 2e6, table: 2 ** 20 } as const;

/** A token is eight numbers in `tokens`, and is known by the place of its first. */
export const TOKEN_BITS = 3;
/** In place of a token. */
export const NOBODY = -1;

export const ARRAYS = {
  tokens: new Int32Array(MOST.players << TOKEN_BITS),
  treasure: new Float64Array(MOST.players),
  rolls: new Uint16Array(128),
  /** Every way in which a few rolls in a row can fall. */
  runs: new Uint16Array(4 * 1_024),
  table: new Int32Array(MOST.table),
  /** For each square: where a token that lands there comes to rest, above the bits of that square's traits. */
  landing: new Int32Array(MOST.squares),
  /** For each square: the number that `amountOf` gives. */
  amount: new Int32Array(MOST.squares),
  /** For each square: its stock when a game begins, and its stock now. */
  firstStock: new Int32Array(MOST.squares),
  stock: new Int32Array(MOST.squares),
  /** For each square: the token at the front of its queue or heap. */
  front: new Int32Array(MOST.squares),
  /** The squares that were drawn for the board in use. */
  drawn: new Int32Array(MOST.squares),
  logRarity: new Int32Array(MOST.squares),
  /** Random 32-bit draws. They are used as soon as they are made, so no lease saves them. */
  words: new Int32Array(3 * MOST.squares),
} as const;

type Numbers = Uint16Array | Int32Array | Float64Array;

/** The lease whose numbers are in the arrays now. */
let current: Lease | undefined;

/**
 * One engine's use of the arrays. Two studies can take turns on a thread, so a switch saves one's numbers and
 * restores the other's.
 */
export class Lease {
  private readonly parts: Numbers[] = [];
  private readonly saved: Numbers[] = [];

  constructor() {
    this.take();
  }

  /** Adds the first `length` numbers of an array to those that are saved and restored. Gives them, set to 0. */
  keep<Kept extends Numbers>(array: Kept, length: number): Kept {
    const part = array.subarray(0, length).fill(0) as Kept;
    this.parts.push(part);
    return part;
  }

  /** Call it before touching the arrays. */
  take(): void {
    if (current !== this) Lease.switchTo(this);
  }

  private save(): void {
    this.parts.forEach((part, at) => {
      if (this.saved[at]) this.saved[at].set(part);
      else this.saved[at] = part.slice();
    });
  }

  private static switchTo(next: Lease): void {
    current?.save();
    next.saved.forEach((numbers, at) => next.parts[at].set(numbers));
    current = next;
  }
}
