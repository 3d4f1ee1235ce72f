// What a script may use. Every limit but the two times is a count, so it is reached at the same point on every machine.

/** A step is a jump or a call, as QuickJS counts them. */
export const STEPS_A_TURN: number = 5_000_000;
export const STEPS_A_MATCH: number = 100_000_000;
export const MEGABYTES: number = 64;
/** Small enough that the script's stack runs out before Node's does. */
export const STACK_BYTES: number = 128 * 1024;

/** The time limits catch work inside a built-in function such as `indexOf`, which takes no steps. */
export const SECONDS_A_TURN: number = 4;
export const SECONDS_A_MATCH: number = 30;

export const LOG_LINES: number = 1000;
/** Characters kept of a line of the log, or of a fault's reason. */
export const LINE_LENGTH: number = 500;
/** Characters in an action, as JSON. */
export const ACTION_LENGTH: number = 10_000;
