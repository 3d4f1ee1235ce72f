import type { Token } from "../token";

/** The tokens that wait on one hold. */
export interface Container {
  add(token: Token): void;
  /** Whether this token may be the next to leave. */
  allows(token: Token): boolean;
  /** Takes out a waiting token: one that it allows to leave, or any other that is sent home. */
  remove(token: Token): void;
  /** The next to leave or, in a list, the one that has waited longest. */
  first(): Token | undefined;
  /** The waiting tokens, the next to leave first. */
  inOrder(): Token[];
}
