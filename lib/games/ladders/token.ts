/** A player's piece. */
export interface Token {
  /** Counted from 0. */
  readonly player: number;
  square: number;
  /** The value that it is held with, or 0 when it is free. */
  value: number;
  /** The roll that it must have to leave its hold, or 0 if any will do. */
  awaits: number;
  /** The moves that it has still to miss. */
  misses: number;
  treasure: number;
}

export function isHeld(token: Token): boolean {
  return token.value !== 0;
}
